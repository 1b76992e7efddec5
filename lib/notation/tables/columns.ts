/** What a table's headings mean. */
import { FACINGS, type Facing } from '@/lib/catalog';
import { FIGURE_LABELS } from '../read/grammar/figures';
import { LABELS } from '../read/grammar/labels';
import { FACING_WORDS } from '../read/grammar/places';
import { namesPart } from '../read/split/harmless';
import { Cursor, Stream } from '../read/text/cursor';
import type { Lexicon } from '../read/text/lexicon';
import { tokenize } from '../read/text/tokens';

const TITLES = {
  name: /^(?:(?:vehicle|car|design|model) )?name$|^(?:vehicle|car|design|model|title)$/,
  designer: /^(?:designer|designed by|author|player|owner|by|entrant)$/,
  body: /^(?:(?:vehicle |car )?(?:body|type)|body (?:type|style|size)|frame|size)$/,
  block: /^(?:stat ?block|stats|statistics)$/,
  notes: /^(?:notes?|comments?|remarks?|tactics)$/,
  division: /^div(?:ision)?$/,
  count: /^(?:qty|quantity|count|number|no|#|amount)$/,
  item: /^(?:item|component|part|description)s?$/,
  place: /^(?:location|side|facing|position|where|mount)$/,
  material: /^(?:armou?r (?:type|material)|material)$/,
  armor: /^(?:armou?r|total armou?r|armou?r (?:points|total|pts))$/,
} as const;

export interface InputColumn {
  readonly title: string;
  /** A `field` is a label of the notation, a `figure` a total, and a `part` has a yes, a no or a count under it. */
  readonly kind: keyof typeof TITLES | 'side' | 'field' | 'figure' | 'part' | 'unknown';
  readonly side?: Facing;
  readonly figure?: string;
}

function meaningOf<Meaning>(title: string, lexicon: Lexicon<Meaning>): Meaning | undefined {
  const cursor = new Cursor(new Stream(tokenize(title)), 0);
  const meaning = cursor.take(lexicon);
  return cursor.peek() ? undefined : meaning;
}

export function columnOf(written: string): InputColumn {
  const title = written
    .replace(/\(.*\)|[$*:.]/g, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
  const lower = title.toLowerCase();
  const kind = (Object.keys(TITLES) as (keyof typeof TITLES)[]).find((name) => TITLES[name].test(lower));
  if (kind) return { title, kind };
  const side =
    meaningOf(lower.replace(/\b(?:armou?r|weapons?|side)\b/g, ''), FACING_WORDS) ??
    FACINGS.find((facing) => lower === `armor (${facing})`);
  if (side) return { title, kind: 'side', side };
  const figure = meaningOf(lower.replace(/^unit /, '').replace(/ (?:lbs?|mph)$/, ''), FIGURE_LABELS);
  if (figure) return { title: title.replace(/ (?:lbs?|mph)$/i, ''), kind: 'figure', figure };
  // "Weapon 1", "Weapon 2".
  const plain = title.replace(/ ?\d$/, '').replace(/^accessory$/i, 'Accessories');
  if (meaningOf(plain, LABELS)) return { title: plain, kind: 'field' };
  return { title, kind: namesPart(tokenize(title)) || /^driver$/i.test(title) ? 'part' : 'unknown' };
}

export type TableKind = 'vehicles' | 'parts';

/** Whether these are the headings of a table with a vehicle in each row, or with a part in each. */
export function shapeOf(columns: readonly InputColumn[]): TableKind | undefined {
  const titled = columns.filter(({ title }) => title);
  const known = titled.filter(({ kind }) => kind !== 'unknown' && kind !== 'part');
  const has = (...kinds: InputColumn['kind'][]): boolean => known.some(({ kind }) => kinds.includes(kind));
  const isWordy = titled.some(({ title }) => title.length > 40);
  if (isWordy || known.length < 2) return undefined;
  if (has('block') || (has('name') && has('item') && !has('count', 'figure')))
    return has('name', 'designer') ? 'vehicles' : undefined;
  if (has('body') && has('field') && known.length > 2) return 'vehicles';
  return titled.length > 2 && known.length * 2 > titled.length && has('figure', 'count') && !has('side')
    ? 'parts'
    : undefined;
}
