import { arenaNamed, type ArenaId } from '@/lib/arena/arenas';
import { oneLine } from '@/lib/report/reply';
import type { Verdict } from '@/lib/report/report';
import { number } from '@/lib/stats/format';
import { listed, plural } from '@/lib/stats/words';
import type { WriteStream } from 'node:tty';

export interface DuelRecord {
  readonly name: string;
  readonly wins: number;
  readonly interval: readonly [low: number, high: number];
  readonly ignored: readonly string[];
  readonly verdict: Verdict;
  /** Why it is illegal. */
  readonly errors: readonly string[];
}

/** What `--json` prints. */
export interface DuelResult {
  readonly runs: number;
  readonly seed: number;
  readonly draws: number;
  readonly vehicles: readonly DuelRecord[];
  /** Places in `vehicles`. More than one is a tie. */
  readonly leaders: readonly number[];
  readonly arena: ArenaId;
  readonly rules: string;
}

const share = (part: number): string => `${(100 * part).toFixed(1)}%`;

/** Namesakes, as in a mirror match, are told apart by their place in the order given. */
function labelsOf(vehicles: readonly DuelRecord[]): string[] {
  const names = vehicles.map(({ name }) => oneLine(name));
  return names.map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${at + 1})`));
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, at) => (at ? cell.padStart(widthOf(at)) : cell.padEnd(widthOf(at)))).join('  '),
  );
}

function conclusion({ runs, draws, leaders }: DuelResult, labels: readonly string[]): string {
  const names = listed(labels.filter((_, at) => leaders.includes(at)));
  if (draws === runs) return 'Nobody won a duel.';
  return leaders.length > 1 ? `A tie: ${names} are too close to call.` : `${names} wins most often.`;
}

export function illegalLines({ vehicles }: DuelResult): string[] {
  const labels = labelsOf(vehicles);
  return vehicles.flatMap(({ verdict, errors }, at) =>
    verdict === 'illegal'
      ? [`${labels[at]} is illegal, and fought as it is.`, ...errors.map((error) => `  ${oneLine(error)}`)]
      : [],
  );
}

export function resultLines(result: DuelResult, rulesLabel: string): string[] {
  const { runs, seed, draws, vehicles, arena } = result;
  const labels = labelsOf(vehicles);
  const rows = vehicles.map(({ wins, interval }, at) => [
    labels[at] ?? '',
    number(wins),
    share(wins / runs),
    interval.map(share).join(' to '),
  ]);
  return [
    `${plural(runs, 'duel')} under ${rulesLabel}`,
    `Arena: ${arenaNamed(arena).name}. Seed: ${seed}.`,
    '',
    ...aligned([['Vehicle', 'Wins', 'Share', '95% interval'], ...rows, ['Draws', number(draws), share(draws / runs)]]),
    '',
    conclusion(result, labels),
    ...illegalLines(result),
    ...vehicles.flatMap(({ ignored }, at) =>
      ignored.length > 0 ? oneLine(`Played no part in ${labels[at]}: ${ignored.join(', ')}.`) : [],
    ),
  ];
}

const BAR = 20;
const WIPE_LINE = '\r\x1b[K';

/** One line that is redrawn, and wiped at the end. A file or a pipe gets none of it. */
export function progressOn(
  stream: Pick<WriteStream, 'isTTY' | 'write'>,
  runs: number,
): { show(fought: number): void; wipe(): void } {
  const draw = (text: string): void => void (stream.isTTY && stream.write(WIPE_LINE + text));
  const bar = (fought: number): string => '#'.repeat(Math.floor((BAR * fought) / runs)).padEnd(BAR, '-');
  return {
    show: (fought) => draw(`[${bar(fought)}] ${number(fought)} of ${plural(runs, 'duel')}`),
    wipe: () => draw(''),
  };
}
