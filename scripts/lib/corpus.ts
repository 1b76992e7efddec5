import { checkReading, checkText } from '@/lib/notation/check-text';
import { parseInput } from '@/lib/notation/input';
import { ROUNDING_MARGIN } from '@/lib/report/mismatches';
import type { Report, ReportStats } from '@/lib/report/report';
import { resolveRuleset } from '@/lib/ruleset/resolve';

type Figures = Partial<Record<keyof ReportStats, number | null>>;

/** A stat block with its known answer. Which fields it has depends on its file; see docs/contributing.md. */
export interface CorpusLine {
  id: string;
  text: string;
  rules?: string;
  division?: number;
  stratum?: string;
  kind?: string;
  skip?: string;
  note?: string;
  reproduces?: boolean | null;
  /** Plain texts that give the same vehicles, and one that gives the first. */
  same?: string[];
  first?: string;
  open?: boolean;
  stats?: Figures;
  variants?: Figures[];
  stated?: Figures;
  peer?: Figures;
  expected?: Figures & {
    verdict?: string;
    stats?: Figures;
    findings?: { rule: string; severity: string }[];
    without?: string[];
  };
}

const HEAVY_KINDS = ['trailer', 'oversized'];

/** The group that a line is counted in, and the share of that group that must pass. */
export function groupOf(file: string, { stratum, skip }: CorpusLine): { name: string; needed: number } {
  if (skip) return { name: `${file}, marked skip`, needed: 1 };
  if (stratum === 'heavy') return { name: `${file}, heavy vehicles`, needed: 0.9 };
  if (!stratum) return { name: file, needed: 1 };
  return stratum.startsWith('classic')
    ? { name: `${file}, Classic`, needed: 1 }
    : { name: `${file}, later books`, needed: 0.97 };
}

function differences({ stats }: Report, expected: Figures | undefined, margin = 0): string[] {
  return (['cost', 'weight', 'acceleration', 'topSpeed', 'hc'] as const).flatMap((field) => {
    const [ours, theirs] = [stats[field], expected?.[field]];
    const allowed = field === 'cost' || field === 'weight' ? margin : 0;
    return theirs === undefined || Math.abs((ours ?? -1) - (theirs ?? -1)) <= allowed
      ? []
      : [`${field} ${ours}, expected ${theirs}`];
  });
}

function unread(report: Report): string[] {
  return [
    ...report.unread.map((piece) => `unread "${piece}"`),
    ...report.guesses.map(({ text }) => `guessed "${text}"`),
  ];
}

function errors({ findings }: Report): string[] {
  return findings.filter(({ severity }) => severity === 'error').map(({ rule, message }) => `${rule}: ${message}`);
}

function caseMisses(
  report: Report,
  { verdict, stats, findings = [], without = [] }: NonNullable<CorpusLine['expected']>,
): string[] {
  const found = (rule: string, severity?: string): boolean =>
    report.findings.some((finding) => finding.rule === rule && finding.severity === (severity ?? finding.severity));
  return [
    ...(report.verdict === verdict
      ? []
      : [`${report.verdict}, expected ${verdict}`, ...errors(report), ...unread(report)]),
    ...differences(report, stats),
    ...findings
      .filter(({ rule, severity }) => !found(rule, severity))
      .map(({ rule, severity }) => `no ${rule} ${severity}`),
    ...without.filter((rule) => found(rule)).map((rule) => `unwanted ${rule}`),
  ];
}

/** What a design is made of, in any order. */
function partsIn({ ledger, stats }: Report): string {
  return [...ledger.map(({ part, cost }) => `${part} $${cost}`).sort(), `${stats.weight} lb`].join('; ');
}

function likenessMisses(report: Report | undefined, plain: string): string[] {
  const [wanted] = checkText(plain, resolveRuleset());
  if (!report || !wanted) return ['no vehicle'];
  return [...unread(report), ...(partsIn(report) === partsIn(wanted) ? [] : [`read as ${report.statBlock}`])];
}

export function phrasingMisses({ text, same, first, open, stats, variants = [] }: CorpusLine): string[] {
  const ruleset = resolveRuleset();
  const input = parseInput(text, ruleset);
  const reports = input.ok ? input.vehicles.map((vehicle) => checkReading(vehicle, ruleset)) : [];
  const [report] = reports;
  if (open) return input.skipped.length > 0 || report?.design.doubts ? [] : ['nothing is in doubt'];
  if (first)
    return [
      ...likenessMisses(report, first),
      ...(input.skipped.length > 0 || reports[1]?.design.doubts ? [] : ['the rest is not reported']),
    ];
  if (!report || reports.length !== (same?.length ?? 1) || input.skipped.length > 0)
    return [`read as ${reports.length} vehicles`];
  return [
    ...(same?.flatMap((plain, at) => likenessMisses(reports[at], plain)) ?? unread(report)),
    ...differences(report, stats),
    ...variants.flatMap((figures, at) =>
      report.variants[at] ? differences(report.variants[at], figures) : 'no variant',
    ),
  ];
}

/** Each way in which our report falls short of a line's known answer. */
export function missesOf(file: string, line: CorpusLine): string[] {
  const { expected, same, first, open, stats } = line;
  if (same ?? first ?? open ?? stats) return phrasingMisses(line);
  const rules = expected?.verdict ? line.rules : file.startsWith('rulebook') ? 'classic' : 'pyramid';
  const [report, ...others] = checkText(line.text, resolveRuleset({ rules, division: line.division }));
  if (!report || others.length > 0) return [`read as ${report ? others.length + 1 : 0} vehicles`];
  if (expected?.verdict) return caseMisses(report, expected);
  if (line.reproduces !== undefined) return line.reproduces ? differences(report, line.stated) : [];
  if (line.skip || (line.peer && HEAVY_KINDS.includes(line.kind ?? ''))) return unread(report);
  if (line.peer) return [...unread(report), ...differences(report, line.peer, ROUNDING_MARGIN)];
  const misprinted = line.note?.includes('printed totals') && !report.mismatches.some(({ field }) => field === 'cost');
  return [
    ...unread(report),
    ...errors(report),
    ...differences(report, expected, line.stratum ? ROUNDING_MARGIN : 0),
    ...(misprinted ? ['the misprint is not reported'] : []),
  ];
}
