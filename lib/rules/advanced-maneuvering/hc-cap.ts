import { suspensions } from '@/lib/catalog';
import type { HcFigure } from '@/lib/stats/figures';
import { capitalized, listed } from '@/lib/stats/words';
import { admitted, removal, setting, withoutTireMod } from '../fixes/parts';
import { defineRule, error, warning, type Context, type Fix } from '../rule';
import { sources } from '../sources';

function withoutBonuses({ fitted }: Context): Fix[] {
  return [
    ...fitted.filter(({ item }) => item.hcBonus).map(({ item, path }) => removal(item.name.toLowerCase(), path)),
    withoutTireMod('radial', 'Do without radials'),
    withoutTireMod('racing-slick', 'Do without slicks'),
  ];
}

function bonusNames({ modifiers }: HcFigure): string {
  return capitalized(listed(modifiers.filter(({ value }) => value > 0).map(({ label }) => label.toLowerCase())));
}

export const hcCap = defineRule({
  id: 'hc-cap',
  title: 'HC at most twice its base',
  source: sources.advancedManeuvering,
  check(context, report) {
    const {
      lead,
      ruleset,
      figures: {
        handling: { base, cap, road, atSpeed, offRoad },
      },
    } = context;
    if (cap === null) return;
    const path = lead.at('suspension');
    const betterSuspension = (): Fix[] =>
      admitted(ruleset, suspensions.all)
        .filter(({ id }) => id !== 'racing')
        .map(({ id, name }) => setting(`${name} suspension`, path, id, 'suspension'));
    const allowed = `a base HC of ${base} allows ${cap}`;
    if (road.uncapped > cap) {
      report(
        error(`${bonusNames(road)} would lift HC to ${road.uncapped}; ${allowed}.`, {
          path,
          excess: road.uncapped - cap,
          fixes: () => [...betterSuspension(), ...withoutBonuses(context)],
        }),
      );
      return;
    }
    for (const [where, figure] of [
      ['Above 60 mph', atSpeed],
      ['Off-road', offRoad],
    ] as const) {
      if (figure.uncapped <= cap) continue;
      report(
        warning(`${where} HC would be ${figure.uncapped}, but ${allowed}, so that bonus is lost.`, {
          path,
          fixes: betterSuspension,
        }),
      );
    }
  },
});
