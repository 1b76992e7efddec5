import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { checkDesign } from './check';
import { readVehicles, type Reading } from './read';

/** The report on a vehicle that was read from text. */
export function checkReading({ design, unread, assumptions, mismatches }: Reading, ruleset: Ruleset): Report {
  const report = checkDesign(design, ruleset);
  return {
    ...report,
    verdict: report.verdict === 'legal' && unread.length > 0 ? 'incomplete' : report.verdict,
    unread: unread.map(({ text }) => text),
    suggestions: unread.flatMap(({ text, didYouMean }) => (didYouMean ? [{ unread: text, didYouMean }] : [])),
    assumptions,
    mismatches,
  };
}

/** A report for each vehicle in a text. Throws `TextError` past a limit. */
export function checkText(text: string, ruleset: Ruleset, mostVehicles?: number): Report[] {
  return Array.from(readVehicles(text, ruleset, mostVehicles), (reading) => checkReading(reading, ruleset));
}
