import { chassisTypes, suspensions } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { setTires } from '@/lib/design/edits';
import { isSidecar, traitsOf, unitAt, unitName } from '@/lib/design/queries';
import { fix, type Context, type Fix, type UnitContext } from '../rule';
import { noArmor } from './armor';
import { admitted, onEveryWheel, otherBodies, otherPlants, removal, setting } from './parts';

/** A long list is slow to try, and Make it legal comes back for the rest. */
const MOST_REMOVALS = 12;

/** Taking out a unit's equipment, the dearest or the heaviest or the bulkiest first. */
export function removals({ parts }: Context, { unit, figures }: UnitContext, of: 'cost' | 'weight' | 'spaces'): Fix[] {
  return parts
    .filter((part) => part.unit === unit && part.kind === 'equipment' && part.path.at(-1) !== 'tank')
    .map(({ item, path }) => {
      const lines = figures.ledger.filter((line) => path.every((key, at) => line.path[at] === key));
      return { item, path, amount: lines.reduce((sum, line) => sum + line[of], 0) };
    })
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount)
    .slice(0, MOST_REMOVALS)
    .map(({ item, path }) => removal(item.name, path));
}

function standardTires({ unit, index }: UnitContext): Fix[] {
  const standard = { item: 'standard', mods: [] };
  if (isSidecar(unit)) return [];
  return index === 0
    ? [onEveryWheel('Fit standard tires', (wheel) => setTires([wheel], standard))]
    : [fix(`Fit standard tires to the ${unitName(unit)}`, (draft) => setTires(unitAt(draft, index).wheels, standard))];
}

/** What can make these units lighter. */
export function lighter(context: Context, units: readonly UnitContext[]): Fix[] {
  return units.flatMap((each) => [
    ...(each.unit.plant ? otherPlants(context.ruleset, each) : []),
    ...removals(context, each, 'weight'),
    ...standardTires(each),
    ...noArmor(context, each),
  ]);
}

/** What can make the vehicle cheaper. */
export function cheaper(context: Context): Fix[] {
  const { ruleset, lead, units } = context;
  const { choosesChassis, runningGear } = traitsOf(lead.unit);
  return [
    ...(runningGear === 'fixed' ? [] : admitted(ruleset, suspensions.all)).map(({ id, name }) =>
      setting(`Fit ${name.toLowerCase()} suspension`, lead.at('suspension'), id, 'suspension'),
    ),
    ...(choosesChassis ? chassisTypes.all : []).map(({ id, name }) =>
      setting(`Use ${an(name.toLowerCase())} chassis`, lead.at('chassis'), id, 'chassis'),
    ),
    ...otherBodies(ruleset, lead),
    ...units.flatMap((each) => [...removals(context, each, 'cost'), ...standardTires(each), ...noArmor(context, each)]),
  ];
}
