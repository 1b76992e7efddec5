import { accessories, fitsBody, plants, type Accessory, type Plant } from '@/lib/catalog';
import { newFitting } from '@/lib/design/create';
import { edit, setPlant } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { bodyOf, leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import type { Finding } from '@/lib/report/evaluate';
import { admitted } from '@/lib/rules/fixes/parts';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { listed } from '@/lib/stats/words';
import { driveOf, mpgOf } from '@/lib/stats/power';
import { refitted, type LeadParts } from './refit';

/** A plant with a set of upgrades, and its tank. */
export interface PlantChoice extends LeadParts {
  readonly plant: Plant;
  readonly upgrades: readonly Accessory[];
}

/** The rules that a plant breaks only by being too big, heavy, weak or dear for one particular vehicle. */
const MATTERS_OF_SIZE = [
  'overweight',
  'spaces',
  'underpowered',
  'over-budget',
  'hc-cap',
  'booster-thrust',
  'heavy-transmission',
];

/** Errors that no other body, chassis or amount of armor would mend. */
export function faultsOfKind(errors: readonly Finding[]): Finding[] {
  return errors.filter(({ rule, severity }) => severity === 'error' && !MATTERS_OF_SIZE.includes(rule));
}

/** Every set of the upgrades that change a plant's power, with at most one of each group. */
function upgradeSets(fuel: Plant['fuel'], ruleset: Ruleset): Accessory[][] {
  const useful = admitted(ruleset, accessories.all).filter((item) => item.fuel === fuel && item.powerPercent);
  return useful.reduce<Accessory[][]>(
    (sets, upgrade) => [
      ...sets,
      ...sets
        .filter((set) => !set.some(({ group }) => group && group === upgrade.group))
        .map((set) => [...set, upgrade]),
    ],
    [[]],
  );
}

/** What was fitted for another reason than power, such as high-torque motors, moves to any plant of its fuel. */
function stays(accessory: Accessory, plant: Plant): boolean {
  return !accessory.powerPercent && accessory.fuel === plant.fuel;
}

/** A gas engine keeps the design's tank, or gets an economy one. Either way it holds enough for the range. */
function tankFor(design: Design, hadTank: boolean, range: number): Unit['tank'] {
  const { tank } = leadUnit(design);
  const drive = driveOf(design);
  const mpg = drive && mpgOf(drive);
  if (!tank || !mpg) return tank;
  const needed = Math.min(LIMITS.count, Math.max(1, Math.ceil(range / mpg)));
  return hadTank ? { ...tank, gallons: Math.max(tank.gallons, needed) } : { item: 'economy-tank', gallons: needed };
}

export interface PlantLocks {
  readonly plant?: boolean;
  readonly upgrades?: boolean;
}

export function plantChoices(
  design: Design,
  ruleset: Ruleset,
  minRange: number,
  locks: PlantLocks = {},
): PlantChoice[] {
  const unit = leadUnit(design);
  const own = unit.plant?.fittings ?? [];
  const present = own.map(({ item }) => accessories.get(item));
  const range = Math.max(minRange, ruleset.minGasRange ?? 0);
  const setsFor = { electric: upgradeSets('electric', ruleset), gas: upgradeSets('gas', ruleset) };
  return admitted(ruleset, plants.all)
    .filter((plant) => fitsBody(plant, bodyOf(unit)) && (ruleset.gas || plant.fuel === 'electric'))
    .filter(({ id }) => !locks.plant || id === unit.plant?.item)
    .flatMap((plant) => {
      const swapped = edit(design, (draft) => setPlant(draft, leadUnit(draft), plant.id));
      const { shells } = leadUnit(swapped);
      const kept = own.filter(({ item }) => stays(accessories.get(item), plant));
      return (locks.upgrades ? [present] : setsFor[plant.fuel]).map((upgrades) => {
        const fittings = locks.upgrades ? own : [...upgrades.map(({ id }) => newFitting(id)), ...kept];
        const fitted = { item: plant.id, fittings };
        const tank = tankFor(refitted(swapped, { plant: fitted }), unit.tank !== null, range);
        return { plant, upgrades, parts: { plant: fitted, tank, shells } };
      });
    });
}

export function plantName(unit: Unit): string {
  if (!unit.plant) return 'No power plant';
  const upgrades = unit.plant.fittings.map(({ item }) => accessories.get(item).name.toLowerCase());
  return plants.get(unit.plant.item).name + (upgrades.length > 0 ? ` with ${listed(upgrades)}` : '');
}
