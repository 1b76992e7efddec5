/** The Fire tab's defaults and labels. Every figure and refusal in them is the engine's. */
import type { OddsRow } from '@/app/_components/combat/odds-list';
import { gunRefusal, nextRound, shotsLeft, type Gun } from '@/lib/combat/guns';
import { damageOf } from '@/lib/combat/odds/shots';
import { SPINAL_HAZARD } from '@/lib/combat/shots';
import type { Situation } from '@/lib/combat/state';
import type { Component } from '@/lib/combat/vehicle';
import {
  ableFirers,
  freeFirers,
  planVolley,
  reachRefusal,
  triggerRefusal,
  triggersOf,
  type Order,
  type Trigger,
} from '@/lib/combat/volleys';
import { listed, plural } from '@/lib/stats/words';
import { diceInWords } from '@/lib/stats/shots';

export function gunName({ number, name }: Gun): string {
  return `#${number} ${name}`;
}

export function triggerName({ vehicle }: Situation, { link, guns, aimed }: Trigger): string {
  const numbers = (some: readonly Gun[]): string => listed(some.map(({ number }) => `#${number}`));
  if (link === undefined) return guns.map(gunName).join();
  const hasRivals = triggersOf(vehicle).filter((other) => other.link === link).length > 1;
  return `Link: ${numbers(guns)}${hasRivals ? `, aiming ${numbers(aimed)}` : ''}`;
}

export function triggerDetail(now: Situation, trigger: Trigger): string {
  const { guns } = trigger;
  const [first] = guns;
  if (!first || guns.length > 1) {
    return triggerRefusal(now, trigger) ?? [...new Set(guns.map(({ name }) => name))].join(', ');
  }
  const left = shotsLeft(now, first);
  const state = gunRefusal(now, first) ?? (left !== Infinity && `${left} left`);
  return [first.place, state, now.sheet.lastFired[first.key] === now.sheet.turn && 'has fired']
    .filter(Boolean)
    .join(' · ');
}

/** Whether its next shot is rolled for, as against dropped or lobbed. */
export function takesAim(now: Situation, { aimed }: Trigger, round?: number): boolean {
  return aimed.some((gun) => {
    const next = gun.rounds[nextRound(now, gun, round)];
    return !next || !!next.blow;
  });
}

/** Of those still free, whoever needs the lowest roll. With none free, someone whose refusal says why. */
export function bestGunner(now: Situation, order: Omit<Order, 'gunner'>): Component | undefined {
  const needs = (gunner: Component): number =>
    planVolley(now, { ...order, gunner }).reduce((sum, { odds }) => sum + (odds?.needs ?? 0), 0);
  return freeFirers(now).toSorted((a, b) => needs(a) - needs(b))[0] ?? ableFirers(now)[0] ?? now.vehicle.driver;
}

export function oddsRows(now: Situation, order: Order): OddsRow[] {
  return planVolley(now, order).map((shot) => {
    const { gun, isAimed, odds, salvo } = shot;
    const round = gun.rounds[shot.round];
    const damage = damageOf(shot, order.aim);
    const whyNot = round?.counter
      ? 'Drops a counter.'
      : (isAimed && reachRefusal(gun, round, order.aim)) || 'It fires, but cannot hit this target.';
    const facts = [
      round?.name,
      damage ? `${diceInWords(damage)} damage` : whyNot,
      odds && salvo > 1 && `${plural(salvo, 'rocket')}, each rolled for`,
      odds && !isAimed && 'not aimed',
      gun.item.powerDrain && `drains ${gun.item.powerDrain}`,
      gun.weapon.spinal && `D${SPINAL_HAZARD} recoil`,
    ];
    return { name: gunName(gun), toHit: gun.item.toHit, note: facts.filter(Boolean).join(' · '), odds };
  });
}
