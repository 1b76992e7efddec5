/** What one vehicle did and suffered in one duel. */
import type { CombatEvent } from '@/lib/combat/events';
import { immobility, killsOf } from '@/lib/combat/kills';
import type { Field, Fighter } from './field';
import type { Counts } from './fighter-record';

export type * from './fighter-record';

export const RAMS = 'rams';

export function count(counts: Counts, key: string, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

export function note(field: Field, fighter: Fighter, event: CombatEvent): void {
  const { record } = fighter;
  const { blame } = field;
  if (event.type === 'control' && !event.kept) record.crashes += 1;
  else if (event.type === 'wall') record.walls += 1;
  else if (event.type === 'scorched' || event.type === 'exploded') record.lastBlow = { how: 'fire', side: '' };
  else if (event.type === 'tumble' && !blame) record.lastBlow = { how: 'crash', side: event.onto };
  else if (event.type === 'crash' && !blame) record.lastBlow = { how: 'crash', side: 'tire' };
  if (event.type !== 'damage') return;
  field.lastHarm = field.clock;
  if (!blame) return;
  record.lastBlow = { how: blame.how, side: event.part.wheel && blame.how !== 'ram' ? 'tire' : blame.side };
  if (blame.by && blame.by !== fighter) count(blame.by.record.dealt, blame.gun?.key ?? RAMS, event.points);
}

/** Notes a first kill, and whether the vehicle is out. */
export function judge(fighter: Fighter): void {
  const { record, sheet } = fighter;
  const kills = killsOf(fighter);
  const stranded = immobility(fighter);
  fighter.out = kills.out;
  if (record.end || !(stranded || kills.firepower)) return;
  record.end = { cause: stranded ?? 'disarmed', how: 'crash', side: '', ...record.lastBlow, turn: sheet.turn };
}
