import { accessories, type Accessory, type Host, type PriceFormula } from '@/lib/catalog';
import { accessoryRows } from '@/lib/catalog/data/accessories';
import { personalGearRows } from '@/lib/catalog/data/personal-gear';
import { plantModRows } from '@/lib/catalog/data/plant-mods';
import { towingRows } from '@/lib/catalog/data/towing';
import { weaponModRows } from '@/lib/catalog/data/weapon-mods';
import { dollars, percent, pounds, signed } from '@/lib/stats/format';
import { listed, plural } from '@/lib/stats/words';
import { anyOf, defineTable, DP, type ColumnOf, type Note } from './define';

type Figure = 'cost' | 'weight' | 'spaces';

/** Each formula in words, and the figures that it leaves with no fixed value. */
const FORMULAS: Readonly<Record<PriceFormula, readonly [string, ...Figure[]]>> = {
  ramplate: ['Costs 1.5 times the front armor, and weighs half as much as it.', 'cost', 'weight'],
  'roll-cage': ['$150 and the weight of a point of metal armor for each side.', 'cost', 'weight'],
  streamlining: ['Costs half as much as the body.', 'cost'],
  sloping: ['Costs 10% of the armor.', 'cost'],
  transmission: ['Costs as much as the body and chassis.', 'cost'],
  hardtop: ['Takes a sixth of the body’s spaces, rounded up; 2 on a pickup.', 'spaces'],
  boosters: ['Takes a space for each 100 lb or part.', 'spaces'],
  concealment: ['Priced for each space hidden. Takes a space if it hides more than 2.', 'spaces'],
  'power-cells': ['25% of the plant’s cost and weight, and 10% of its spaces.', 'cost', 'weight', 'spaces'],
  'motion-compensator': ['$5 a pound of the loaded weapon, and 10% of its empty weight.', 'cost', 'weight'],
  'spare-tire': ['The tire’s own price and weight.', 'cost', 'weight'],
  'hand-weapon-ammo': ['The price depends on the gun’s ammunition.', 'cost'],
  tripod: ['The loaded weapon, and 10% of its price.', 'cost', 'weight'],
};

/** How a price follows from the vehicle, and which figures vary with it. */
function pricingOf(item: Accessory): readonly [Note, ...Figure[]] {
  const { pricing, per } = item;
  switch (pricing?.by) {
    case undefined:
      return [per && `Priced by the ${per}.`];
    case 'wheel':
      return ['Priced by the wheel.'];
    case 'armor':
      return [
        `Costs as ${plural(pricing.costPoints, 'point')} of armor, and weighs as ${pricing.weightPoints}.`,
        'cost',
        'weight',
      ];
    case 'points': {
      const limit = pricing.maxWeight ? `, up to ${pounds(pricing.maxWeight)}` : '';
      return [`Armor is ${dollars(pricing.cost)} and ${pounds(pricing.weight)} a point${limit}.`, 'cost', 'weight'];
    }
    case 'share': {
      const base = item.fuel ? 'plant' : item.hosts.includes('weapon') ? 'weapon' : 'body';
      const terms = [
        pricing.cost && `${signed(pricing.cost, percent)} of the ${base}’s cost`,
        pricing.perPowerFactor && `${signed(pricing.perPowerFactor, dollars)} a power factor`,
        pricing.weight && `${signed(pricing.weight, percent)} of the ${base}’s weight`,
      ];
      const note = `${listed(terms.filter((term) => typeof term === 'string'))}.`;
      return pricing.weight ? [note, 'cost', 'weight'] : [note, 'cost'];
    }
    case 'formula':
      return FORMULAS[pricing.formula];
  }
}

function figure(heading: string, key: Figure): ColumnOf<Accessory> {
  const format = key === 'cost' ? dollars : String;
  const cell = (item: Accessory): number | string => {
    if (!pricingOf(item).includes(key, 1)) return item[key];
    return item[key] && key !== 'spaces' ? `${format(item[key])}+` : 'varies';
  };
  return [heading, key === 'cost' ? 'dollars' : 'figure', cell];
}

const HOST_NOTES: Readonly<Partial<Record<Host, string>>> = {
  crew: 'Serves one person.',
  weapon: 'Goes on one weapon.',
  mount: 'Goes on one mount.',
  shell: 'Priced for each space protected, and takes 1 space in all.',
};

/** What one of an accessory equips, where that is less than the vehicle. */
function reachOf({ hosts, sides }: Accessory): Note[] {
  const [only] = hosts.length === 1 ? hosts : [];
  return [only && HOST_NOTES[only], sides && `Goes on ${sides.length > 2 ? 'one side' : `the ${anyOf(sides)}`}.`];
}

function notes(item: Accessory): Note[] {
  const { fits, notOn, onWeapons, needs, aadaBanned, handWeapon, pricing, per } = item;
  return [
    pricingOf(item)[0],
    !!item.tows && `Tows ${item.tows.toLocaleString('en-US')} lb.`,
    pricing?.by === 'formula' && pricing.formula === 'boosters' && `Priced by the ${per}.`,
    !!handWeapon?.costPerShot && `Ammunition is ${dollars(handWeapon.costPerShot)} a shot.`,
    (fits ?? onWeapons) && `For: ${anyOf(fits ?? onWeapons ?? [])}.`,
    notOn && `Not for: ${anyOf(notOn)}.`,
    ...(needs ?? []).map(
      (need) =>
        `Needs: ${listed(
          need.map((id) => accessories.get(id).name),
          'or',
        )}.`,
    ),
    aadaBanned && (aadaBanned === 'yes' ? 'Banned by the AADA.' : 'Banned by the AADA in some cases.'),
  ];
}

const KIND: ColumnOf<Accessory> = ['Kind', 'words', ({ category }) => category];
const PRICE = [figure('Cost', 'cost'), figure('Lb', 'weight')];
const SPACES = figure('Spaces', 'spaces');

export const plantModTable = defineTable<Accessory>({
  id: 'plant-modifications',
  title: 'Plant and engine modifications',
  intro: 'Every share is taken from the unmodified plant, and they add.',
  items: plantModRows,
  hasEffects: true,
  columns: [
    ['For', 'words', ({ fuel }) => fuel],
    ...PRICE,
    SPACES,
    ['Power, %', 'figure', ({ powerPercent }) => powerPercent],
    ['Accel.', 'figure', ({ accelerationBonus }) => accelerationBonus],
    ['MPG', 'figure', ({ mpgChange }) => mpgChange],
  ],
  notes,
});

export const weaponModTable = defineTable<Accessory>({
  id: 'weapon-modifications',
  title: 'Weapon modifications',
  intro: 'Every share is taken from the empty, unmodified weapon, and they add.',
  items: weaponModRows,
  hasEffects: true,
  columns: PRICE,
  notes,
});

export const accessoryTable = defineTable<Accessory>({
  id: 'accessories',
  title: 'Accessories',
  intro: 'Where a figure depends on the vehicle, the note gives the arithmetic.',
  items: [...accessoryRows, ...towingRows],
  hasEffects: true,
  columns: [KIND, ...PRICE, SPACES, DP],
  notes: (item) => [...notes(item), ...reachOf(item)],
});

export const personalGearTable = defineTable<Accessory>({
  id: 'personal-gear',
  title: 'Personal gear',
  intro:
    'Guns are priced empty. Gear counts in grenade equivalents (GE), or by weight where the rules say so. The weights come from fan sources, whatever the row’s certainty.',
  items: personalGearRows,
  hasEffects: true,
  columns: [
    KIND,
    ...PRICE,
    ['GE', 'figure', ({ ge }) => ge],
    ['To hit', 'figure', ({ handWeapon }) => handWeapon?.toHit],
    ['Damage', 'figure', ({ handWeapon }) => handWeapon?.damage],
    ['Shots', 'figure', ({ handWeapon }) => handWeapon?.shots],
  ],
  notes,
});
