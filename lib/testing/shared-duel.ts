import { expect } from 'vitest';
import type { LiveSheet } from '@/lib/combat/state';
import type { CombatVehicle } from '@/lib/combat/vehicle';
import { duelActionSchema } from '@/lib/events/duel/actions';
import { act } from '@/lib/events/duel/reducer';
import { newDuelState, type Duel, type Line } from '@/lib/events/duel/state';
import { viewOf } from '@/lib/events/duel/views';
import { luxury } from './fights';

export const FRONT = { unit: 0, side: 'front' };

interface DuelTable {
  readonly duel: Duel & { readonly lines: Line[] };
  /** Why not, or null. The server must throw exactly these rolls. */
  tryTo(action: object, ...rolls: number[]): string | null;
  must(action: object, ...rolls: number[]): void;
  moveAll(): void;
  /** Ann's, at Bob's left side. */
  readonly shot: object;
  sheets(): LiveSheet[];
}

/** Ann has a recoilless rifle and a computer. The state is stored and read back between actions. */
export function table(
  speeds = [50, 30],
  typedDice = false,
  bobs: CombatVehicle = luxury('driver, MG back', 'Armor: F31, R29, L4, B27, T13, U11'),
): DuelTable {
  const anns = luxury('driver w/hi-res computer, RR front');
  const contenders = Object.entries({ ann: anns, bob: bobs }).map(
    ([entry, vehicle]) => ({ entry, player: entry, firepower: 'weapons', vehicle }) as const,
  );
  const duel = { contenders, state: newDuelState(2, typedDice), lines: [] as Line[] };
  const tryTo: DuelTable['tryTo'] = (action, ...rolls) => {
    const throwDice = (): number => rolls.shift() ?? expect.fail('More dice were asked for.');
    const outcome = act(duel, duelActionSchema.parse(action), throwDice);
    if (!outcome.ok) return outcome.reason;
    expect(rolls).toEqual([]);
    duel.state = JSON.parse(JSON.stringify(outcome.state));
    duel.lines.push(...outcome.lines);
    return null;
  };
  const must: DuelTable['must'] = (action, ...rolls) => expect(tryTo(action, ...rolls)).toBeNull();
  contenders.forEach(({ entry }, nth) => {
    must({ type: 'deed', entry, deed: { type: 'start', speed: speeds[nth] } }, ...(typedDice ? [] : [1]));
    if (typedDice) must({ type: 'roll', entry, value: 1 });
  });
  const moveAll = (): void => viewOf(duel, null).order.forEach(({ entry }) => must({ type: 'moved', entry }));
  const aim = { range: 2, arc: 'front', side: 'left' };
  const shot = { type: 'shoot', entry: 'ann', target: 'bob', trigger: '0/w1', gunner: anns.driver?.key, aim };
  return { duel, tryTo, must, moveAll, shot, sheets: () => duel.state.seats.map(({ sheet }) => sheet) };
}
