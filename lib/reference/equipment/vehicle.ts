import { armorTypes, bodies, chassisTypes, plants, suspensions, tanks, tireMods, tires } from '@/lib/catalog';
import { dollars, number, pounds, signed } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { anyOf, COST, defineTable, DP, SPACES, WEIGHT } from './define';

/** A factor or an addition, as "×1.5" or "+5". */
export function change(factor?: number, addition?: number, format = number): string | undefined {
  return factor === undefined ? (addition === undefined ? undefined : signed(addition, format)) : `×${factor}`;
}

export const bodyTable = defineTable({
  id: 'bodies',
  title: 'Bodies',
  intro: 'Armor figures are for one point of plastic. The turret is the largest that the Compendium allows.',
  items: bodies.all,
  columns: [
    COST,
    WEIGHT,
    ['Max load', 'figure', ({ maxLoad }) => maxLoad],
    SPACES,
    ['Cargo', 'figure', ({ cargoSpaces }) => cargoSpaces || null],
    ['Armor $', 'dollars', ({ armorCost }) => armorCost],
    ['Armor lb', 'figure', ({ armorWeight }) => armorWeight],
    ['Turret', 'figure', ({ maxTurret }) => maxTurret],
  ],
  notes: ({ racingHc, hcChange, maxCrew, maxPod, maxPlatform, includedTurret, halves, flatbed }) => [
    halves && 'Ten facings.',
    flatbed &&
      `Its armor rate is the bed’s; the box costs ${dollars(flatbed.boxCost)} and ${pounds(flatbed.boxWeight)} a point.`,
    racingHc !== undefined && `HC ${racingHc}.`,
    hcChange && `HC ${signed(hcChange.by)}${hcChange.above ? ` over ${pounds(hcChange.above)}` : ''}.`,
    maxCrew !== undefined && `Seats ${maxCrew}.`,
    includedTurret !== undefined && 'Includes its turret.',
    maxPod !== undefined && `Pods to ${plural(maxPod, 'space')}.`,
    maxPlatform !== undefined && `Platforms to ${plural(maxPlatform, 'space')}.`,
  ],
});

export const chassisTable = defineTable({
  id: 'chassis',
  title: 'Chassis',
  intro: 'For cars and trikes. The price is a share of the body’s.',
  items: chassisTypes.all,
  columns: [
    ['Cost, %', 'figure', ({ costShare }) => costShare * 100],
    ['Max load ×', 'figure', ({ loadFactor }) => loadFactor],
  ],
});

export const suspensionTable = defineTable({
  id: 'suspensions',
  title: 'Suspensions',
  intro: 'The price is a share of the body’s. Trikes and sidecars use the cycle columns.',
  items: suspensions.all,
  columns: [
    ['Car, %', 'figure', ({ car }) => car.costShare * 100],
    ['Car HC', 'figure', ({ car }) => car.hc],
    ['Cycle, %', 'figure', ({ id, cycle }) => (forCarsOnly(id) ? null : cycle.costShare * 100)],
    ['Cycle HC', 'figure', ({ id, cycle }) => (forCarsOnly(id) ? null : cycle.hc)],
  ],
  notes: ({ id, offRoad, freeAirfoils }) => [
    offRoad && 'Loses no HC off-road.',
    freeAirfoils && 'A spoiler and an airdam cost nothing.',
    id === 'racing' && 'Comes with a racing body, which sets the HC.',
  ],
});

function forCarsOnly(suspension: string): boolean {
  return suspension === 'racing' || suspension === 'heavy-airfoil';
}

export const plantTable = defineTable({
  id: 'plants',
  title: 'Power plants and engines',
  intro:
    'Electric plants store power units; gas engines have a mileage and need a tank. A truck plant’s figure is the weight that it moves.',
  items: plants.all,
  columns: [
    COST,
    WEIGHT,
    SPACES,
    DP,
    ['Power factors', 'figure', ({ powerFactors }) => powerFactors],
    ['Power units', 'figure', ({ powerUnits }) => powerUnits],
    ['MPG', 'figure', ({ mpg }) => mpg],
  ],
  notes: ({ fuel, fits }) => [fuel === 'gas' && 'Gas.', fits && `For: ${anyOf(fits)}.`],
});

export const tankTable = defineTable({
  id: 'tanks',
  title: 'Gas tanks',
  intro: 'For each gallon of an empty tank. The fuel adds $40 and 6 lb a gallon.',
  items: tanks.all,
  columns: [
    ['Cost', 'dollars', ({ costPerGallon }) => costPerGallon],
    ['Lb', 'figure', ({ weightPerGallon }) => weightPerGallon],
    DP,
  ],
});

export const tireTable = defineTable({
  id: 'tires',
  title: 'Tires',
  intro: 'For one car tire. A cycle’s weighs half as much.',
  items: tires.all,
  columns: [COST, WEIGHT, DP],
  notes: ({ refuses }) => [refuses && `Cannot be ${anyOf(refuses)}.`],
});

export const tireModTable = defineTable({
  id: 'tire-modifications',
  title: 'Tire modifications',
  intro: 'Applied in the order of their steps, each to the result of the last. A tire takes one from each step.',
  items: tireMods.all,
  columns: [
    ['Step', 'figure', ({ step }) => step],
    ['Cost', 'figure', ({ costFactor, costAdd }) => change(costFactor, costAdd, dollars)],
    ['Lb', 'figure', ({ weightFactor, weightAdd }) => change(weightFactor, weightAdd)],
    ['DP', 'figure', ({ dpFactor, dpAdd }) => change(dpFactor, dpAdd)],
  ],
  notes: ({ id, refuses }) => [id === 'snow' && '+$50 on an off-road tire.', refuses && `Not with: ${anyOf(refuses)}.`],
});

export const armorTable = defineTable({
  id: 'armor',
  title: 'Armor',
  intro: 'Each multiplies the body’s figures for a point of plastic.',
  items: armorTypes.all,
  columns: [
    ['Layer', 'words', ({ layer }) => layer],
    ['Cost ×', 'figure', ({ costFactor }) => costFactor],
    ['Weight ×', 'figure', ({ weightFactor }) => weightFactor],
  ],
});
