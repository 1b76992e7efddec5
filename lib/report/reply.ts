import type { Ruleset } from '@/lib/ruleset/resolve';
import { dollars, number, pounds } from '@/lib/stats/format';
import { listed, plural } from '@/lib/stats/words';
import { describeOption } from './doubts';
import { describeEffect } from './effect';
import { evaluate } from './evaluate';
import { fixesFor, type WorkingFix } from './fixes';
import { describeMismatch, isRounding } from './mismatches';
import type { Mismatch, Report, ReportStats, Verdict } from './report';

const VERDICTS: Readonly<Record<Verdict, string>> = { legal: 'LEGAL', illegal: 'NOT LEGAL', incomplete: 'INCOMPLETE' };

export function describePrice({ effect }: WorkingFix): string {
  return (describeEffect(effect) || 'free') + (effect.newErrors.length > 0 ? '; breaks another rule' : '');
}

function totalsLine({ cost, weight, maxWeight, spacesUsed, spaces, acceleration, topSpeed, hc }: ReportStats): string {
  return [
    dollars(cost),
    maxWeight === null ? pounds(weight) : `${number(weight)} of ${pounds(maxWeight)}`,
    `${number(spacesUsed)} of ${plural(spaces, 'space')}`,
    acceleration !== null && `accel. ${number(acceleration)}`,
    topSpeed !== null && `top speed ${number(topSpeed)}`,
    hc !== null && `HC ${hc}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function faultLines({ design, findings }: Report, ruleset: Ruleset): string[] {
  if (findings.every(({ severity }) => severity === 'note')) return [];
  const evaluation = evaluate(design, ruleset);
  return evaluation.findings
    .filter(({ severity }) => severity !== 'note')
    .flatMap((finding) => [
      `  ${finding.severity === 'error' ? 'Error' : 'Warning'}: ${finding.message} (${finding.source})`,
      ...fixesFor(evaluation, finding).map((fix) => `    Fix: ${fix.label} (${describePrice(fix)})`),
    ]);
}

export function doubtLines({ unread, suggestions, guesses }: Report): string[] {
  const meanings = new Map(suggestions.map((suggestion) => [suggestion.unread, suggestion.didYouMean]));
  return [
    ...unread.map((piece) => {
      const meaning = meanings.get(piece);
      return `  Not understood, so not counted: "${piece}".${meaning ? ` Did you mean "${meaning}"?` : ''}`;
    }),
    ...guesses.map(
      ({ text, options }) => `  Guessed: "${text}". Say which you mean: ${listed(options.map(describeOption), 'or')}.`,
    ),
  ];
}

function mismatchLine(mismatch: Mismatch): string {
  return `  ${isRounding(mismatch) ? 'Rounding' : 'Differs'}: ${describeMismatch(mismatch)}`;
}

/** A line break in a name must not pass for a line of ours. */
export function oneLine(line: string): string {
  return line.replace(/[\t\n\v\f\r\u0085\u2028\u2029]+/g, ' ');
}

/** A verdict in plain text, to print or to send to a player. */
export function writeReply(report: Report, ruleset: Ruleset): string {
  const own = [
    `${report.name}: ${VERDICTS[report.verdict]} under ${ruleset.label}`,
    `  ${totalsLine(report.stats)}`,
    ...faultLines(report, ruleset),
    ...doubtLines(report),
    ...report.mismatches.map(mismatchLine),
    ...(report.slip ? [`  ${report.slip}`] : []),
    ...report.assumptions.map((assumption) => `  Reading: ${assumption}`),
  ];
  const variants = report.variants.map((variant) => writeReply(variant, ruleset).replace(/^/gm, '  '));
  return [...own.map(oneLine), ...variants].join('\n');
}

export type VerdictCounts = Record<Verdict, number>;

/** As in "3 vehicles: 2 legal, 1 not legal." */
export function describeTally(tally: VerdictCounts): string {
  const verdicts = (Object.keys(VERDICTS) as Verdict[]).filter((verdict) => tally[verdict] > 0);
  const total = verdicts.reduce((sum, verdict) => sum + tally[verdict], 0);
  const parts = verdicts.map((verdict) => `${number(tally[verdict])} ${VERDICTS[verdict].toLowerCase()}`);
  return `${plural(total, 'vehicle')}: ${parts.join(', ')}.`;
}
