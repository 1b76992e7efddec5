import { stringify } from 'csv-stringify/sync';
import { cleanText } from '@/lib/design/clean-text';
import type { Scoreboard } from './scoring/scoreboard';
import { STATUS_NAMES, type FullEntry } from './views';

type Cell = string | number | null | undefined;

/** A spreadsheet would run text that starts like a formula. Numbers are left alone, so that -2 stays a number. */
const asText = (text: string): string => (/^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);

function csv<Row>(rows: readonly Row[], columns: Record<string, (row: Row) => Cell>): string {
  const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  return stringify([Object.keys(columns), ...cells], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { string: (text) => asText(cleanText(text)) },
  });
}

export function entriesCsv(entries: readonly FullEntry[]): string {
  return csv(entries, {
    Player: ({ player }) => player,
    Vehicle: ({ report }) => report?.name ?? 'On foot',
    Status: ({ status }) => STATUS_NAMES[status],
    Firepower: ({ firepower }) => firepower,
    Cost: ({ report }) => report?.stats.cost,
    Weight: ({ report }) => report?.stats.weight,
    'Armor points': ({ report }) => report?.stats.armorPoints,
    Acceleration: ({ report }) => report?.stats.acceleration,
    'Top speed': ({ report }) => report?.stats.topSpeed,
    HC: ({ report }) => report?.stats.hc,
    Findings: ({ objections }) => objections.join(' '),
    'Referee’s note': ({ note }) => note,
    Entered: ({ enteredAt }) => enteredAt,
    'Stat block': ({ report }) => report?.statBlock,
  });
}

export function resultsCsv({ standings, log }: Scoreboard): string {
  const awards = log.flatMap((line) => line.awards);
  return csv(standings, {
    Place: ({ place }) => place,
    Player: ({ player }) => player,
    Points: ({ points }) => points,
    State: ({ state }) => state,
    Scores: ({ id }) =>
      awards
        .filter(({ entry }) => entry === id)
        .map(({ reason, points }) => `${reason} (${points})`)
        .join('; '),
  });
}
