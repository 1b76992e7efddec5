import { slipIn } from '@/lib/report/mismatches';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { checkDesign } from './check';
import { readVehicles, type Reading } from './read';
import { withTablesAsText } from './tables';

/** What a report needs of a reading. It is plain data, and is stored with a sheet or an entry. */
export interface Remarks extends Pick<Reading, 'design' | 'assumptions' | 'mismatches' | 'printed'> {
  readonly variants: readonly Remarks[];
}

function ownReport(
  { design, assumptions, mismatches, printed }: Remarks,
  ruleset: Ruleset,
): Report['variants'][number] {
  const report = checkDesign(design, ruleset);
  return {
    ...report,
    assumptions,
    mismatches,
    slip: mismatches.length > 0 ? slipIn(report, printed) : null,
    variants: [],
  };
}

/** The report on a vehicle that was read from text. */
export function checkReading(reading: Remarks, ruleset: Ruleset): Report {
  return { ...ownReport(reading, ruleset), variants: reading.variants.map((variant) => ownReport(variant, ruleset)) };
}

/** A report for each vehicle in a text. Throws `TextError` past a limit. */
export function checkText(text: string, ruleset: Ruleset, mostVehicles?: number): Report[] {
  return Array.from(readVehicles(withTablesAsText(text), ruleset, mostVehicles), (reading) =>
    checkReading(reading, ruleset),
  );
}
