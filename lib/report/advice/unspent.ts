import { accessories, chassisTypes, isAimed, suspensions, weapons } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { newFitting } from '@/lib/design/create';
import { roleName, traitsOf, weaponsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { moreArmor } from '@/lib/rules/fixes/armor';
import { admitted, setting } from '@/lib/rules/fixes/parts';
import type { Context, Fix } from '@/lib/rules/rule';
import type { Figures } from '@/lib/stats/figures';
import { dollars, pounds } from '@/lib/stats/format';
import type { Effect } from '../effect';
import type { Adviser, Suggestion } from './adviser';

/** Less than this share of the budget, or of the vehicle's weight, is not worth a word. */
const WORTH_SAYING = 0.05;

/** What can be added without overloading or slowing the vehicle, or eating into its reserved cargo. */
function spareWeight({ reservedCargo }: Design, { cargo, power, powered }: Figures): number {
  return Math.min(cargo.weight, powered ? power.weightBeforeSlower : Infinity) - reservedCargo.weight;
}

function armorFixes(context: Context): Fix[] {
  const { design, ruleset, figures } = context;
  const fits = (after: Figures): boolean =>
    after.cost <= (ruleset.budget ?? Infinity) &&
    after.units.every(({ load, maxWeight }) => load <= (maxWeight ?? Infinity)) &&
    (after.towing?.trailerWeight ?? 0) <= (after.towing?.capacity ?? 0) &&
    after.power.acceleration >= figures.power.acceleration &&
    spareWeight(design, after) >= 0;
  return context.units.flatMap((each) => moreArmor(context, each, fits));
}

/** The chassis that carry more than the present one, or with -1 less. */
function chassisFixes({ lead: { unit, at } }: Context, direction: 1 | -1): Fix[] {
  const { loadFactor } = chassisTypes.get(unit.chassis);
  return (traitsOf(unit).choosesChassis ? chassisTypes.all : [])
    .filter((other) => Math.sign(other.loadFactor - loadFactor) === direction)
    .map(({ id, name }) => setting(`${name} chassis`, at('chassis'), id, 'chassis'));
}

/** A step up from each shooter's computer. */
function computerFixes({ design, ruleset, units }: Context): Fix[] {
  if (!weaponsOf(design).some(({ item }) => isAimed(weapons.get(item)))) return [];
  const computers = admitted(ruleset, accessories.all).filter(
    (item) => item.group === 'computer' && !item.servesWeapons,
  );
  return units.flatMap(({ unit, at }) =>
    unit.crew.flatMap((person, seat) => {
      const bonus = Math.max(0, ...person.fittings.map(({ item }) => accessories.get(item).toHitBonus ?? 0));
      const better = computers.find(({ toHitBonus = 0 }) => toHitBonus > bonus);
      if (!better || person.role === 'passenger') return [];
      const kept = person.fittings.filter(({ item }) => accessories.get(item).group !== 'computer');
      const label = `Give the ${roleName(unit, person).toLowerCase()} ${an(better.name)}`;
      return setting(label, at('crew', seat, 'fittings'), [...kept, newFitting(better.id)]);
    }),
  );
}

/** What money buys when there is no weight to spare. */
function weightlessFixes(context: Context): Fix[] {
  const { unit, at } = context.lead;
  const stiffer = admitted(context.ruleset, suspensions.all).filter(
    ({ car }) => !suspensions.get(unit.suspension).offRoad && car.hc > suspensions.get(unit.suspension).car.hc,
  );
  return [
    ...computerFixes(context),
    ...stiffer.map(({ id, name }) => setting(`${name} suspension`, at('suspension'), id, 'suspension')),
    ...chassisFixes(context, 1),
    ...(unit.armor.plastic === 'plastic'
      ? [setting('Make the armor fireproof', at('armor', 'plastic'), 'fireproof')]
      : []),
  ];
}

const isHarmless = ({ newErrors, before, after }: Effect): boolean =>
  newErrors.length === 0 && after.figures.power.acceleration >= before.figures.power.acceleration;

function unspentMoney(context: Context): Suggestion[] {
  const { ruleset, figures, lead } = context;
  const { budget, division } = ruleset;
  if (budget === null || budget - figures.cost < budget * WORTH_SAYING) return [];
  return [
    {
      kind: 'unspent-money',
      subject: 'design',
      message: `${dollars(budget - figures.cost)} of Division ${division}’s ${dollars(budget)} is unspent.`,
      path: lead.at(),
      propose: () => [...armorFixes(context), ...weightlessFixes(context)],
      helps: (effect) => isHarmless(effect) && effect.cost > 0,
    },
  ];
}

function unspentWeight(context: Context): Suggestion[] {
  const { design, figures, lead } = context;
  const spare = spareWeight(design, figures);
  if (spare < figures.weight * WORTH_SAYING) return [];
  return [
    {
      kind: 'unspent-weight',
      subject: 'design',
      message: `It could carry ${pounds(spare)} more${figures.powered ? ' and keep its acceleration' : ''}.`,
      path: lead.at('armor'),
      propose: () => [
        ...armorFixes(context),
        ...chassisFixes(context, -1),
        setting('Reserve it for cargo', ['reservedCargo', 'weight'], design.reservedCargo.weight + spare),
      ],
      helps: (effect) => isHarmless(effect) && spareWeight(effect.after.design, effect.after.figures) < spare,
    },
  ];
}

/** What is left over means little until the errors are mended. */
export const unspent: Adviser = (context, findings) =>
  findings.some(({ severity }) => severity === 'error') ? [] : [...unspentMoney(context), ...unspentWeight(context)];
