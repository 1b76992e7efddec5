import { car, cycle, gasCar, racer, sidecar } from '../specimens';
import type { Explanations } from '../types';

/** The body, its running gear and power, and the people aboard. */
export const limitExplanations: Explanations = {
  overweight: {
    text: 'Everything aboard counts toward the body’s maximum load: the body itself, tires, crew, ammunition and armor. A light chassis takes 10% off that limit, a heavy one adds 10% and an extra-heavy one 20%. A cycle and its sidecar each answer to their own limit.',
    readings: [
      'Fractions are kept to the end. Each unit’s total is rounded once, half up, and the limit is tested on that.',
    ],
    gives: 'error',
    triggers: car('', { armor: 'Armor: F70, R50, L50, B50, T15, U15' }),
    passes: car('', { chassis: 'heavy', armor: 'Armor: F70, R50, L50, B50, T15, U15' }),
  },
  spaces: {
    text: 'The plant, crew, weapons and accessories must fit in the body’s spaces. A driver or gunner takes 2. Cargo spaces are for cargo and passengers, never for working components. Streamlining or sloping takes away 10% of the spaces and the two together 15%, with what is left rounded down.',
    gives: 'error',
    triggers: car('MG front', { body: 'Subcompact', armor: 'Armor: F2, R0, L0, B0, T0, U0', chassis: 'heavy' }),
    passes: car('MG front', { body: 'Compact' }),
  },
  underpowered: {
    text: 'A plant needs power factors of at least a third of the vehicle’s weight to move it at all. A third gives acceleration 5, a half gives 10, and the whole weight gives 15. Turbochargers and superchargers do not rescue a plant that falls short, but a heavy-duty transmission lets it haul 6 lb for each power factor, at acceleration 2.5.',
    gives: 'error',
    triggers: car('', { plant: 'small power plant' }),
    passes: car('', { plant: 'medium power plant' }),
  },
  'over-budget': {
    text: 'A division is a price limit in thousands of dollars: Division 15 admits anything up to $15,000. Ammunition, fuel and the crew’s personal gear are part of the price. With no division chosen there is no limit.',
    division: 10,
    gives: 'error',
    triggers: car('laser front'),
    passes: car('RR front'),
  },
  'not-in-rules': {
    text: 'Every item belongs to the earliest book that sells it: Classic, the Compendium, Uncle Albert’s Catalog From Hell or the magazines. Choosing a book admits the earlier ones too. Military gear needs its own pack as well, and Heavy Airfoil Suspension needs Advanced Maneuvering.',
    readings: ['An item whose book we could not identify is filed with the magazines.'],
    rules: 'classic',
    gives: 'error',
    triggers: car('HMG front'),
    passes: car('MG front'),
  },
  'six-wheels': {
    text: 'Any car larger than a compact can have six wheels, for $100 and two more tires. A pickup or van on an extra-heavy chassis must.',
    readings: ['A camper counts as a pickup, here and for the HC that a pickup loses above 5,500 lb.'],
    gives: 'error',
    triggers: car('', { body: 'Van', chassis: 'extra-heavy' }),
    passes: car('', { body: 'Van', chassis: 'extra-heavy', tires: '6 HD tires' }),
  },
  sidecar: {
    text: 'Only a medium or heavy cycle can pull a sidecar, and only one. The sidecar has its own load limit, spaces and armor type. Acceleration and top speed use the weight of both, and the sidecar’s suspension adds to the cycle’s HC.',
    gives: 'error',
    triggers:
      cycle('', { body: 'Light cycle', plant: 'small cycle power plant' }) + sidecar('', { body: 'Light sidecar' }),
    passes: cycle() + sidecar(),
  },
  'crew-seats': {
    text: 'A vehicle has exactly one driver, who sits neither in a sidecar nor in a cupola. A cupola seats a gunner. One passenger can ride behind a cyclist without using a space.',
    readings: [
      'The book finds room for one passenger behind a cyclist and is silent on a second. We make a second an error, even where the cycle has a space free.',
    ],
    gives: 'error',
    triggers: cycle('2 passengers'),
    passes: cycle('passenger'),
  },
  'running-gear': {
    text: 'Cars and trikes choose a chassis strength; cycles and sidecars have no such choice. A racing body comes with racing suspension and can have no other, and no other body can have that one.',
    gives: 'error',
    triggers: cycle('', { chassis: 'heavy' }),
    passes: cycle(),
  },
  'plant-fit': {
    text: 'Car plants go in cars, and cycle plants in cycles and trikes. A supercharger needs a gas engine of at least 150 cid.',
    gives: 'error',
    triggers: gasCar('', { plant: '100 cid engine w/supercharger, 8-gallon HD tank' }),
    passes: gasCar('', { plant: '150 cid engine w/supercharger, 8-gallon HD tank' }),
  },
  'gas-tank': {
    text: 'A gas engine needs a tank of at least one gallon, and an electric vehicle cannot have one. The fuel is part of the design, at $40 and 6 lb a gallon. The first 5 gallons take no space, and each further 10 or part of 10 takes one.',
    gives: 'error',
    triggers: car('8-gallon HD tank'),
    passes: gasCar(),
  },
  'laser-battery': {
    text: 'A gas engine makes no electricity for weapons, so any laser but a targeting laser needs a laser battery.',
    readings: [
      'The sources disagree on whether radar and infrared sights need the battery too. Without it they draw a warning, not an error.',
    ],
    gives: 'error',
    triggers: gasCar('light laser front'),
    passes: gasCar('light laser front, laser battery'),
  },
  'heavy-transmission': {
    text: 'A heavy-duty transmission needs a heavy or extra-heavy chassis. It cannot be coupled to a Thundercat, and does not fit a cycle.',
    gives: 'error',
    triggers: car('heavy-duty transmission'),
    passes: car('heavy-duty transmission', { chassis: 'heavy' }),
  },
  'tire-match': {
    text: 'The tires at each end of a car or trike should be alike, though front and back may differ. An end that is not costs 1 HC, and draws a warning. On a cycle every tire must be alike, the sidecar’s included, and a difference is an error.',
    gives: 'error',
    triggers: cycle() + sidecar('', { tires: 'PR tire' }),
    passes: cycle() + sidecar(),
  },
  'tire-mods': {
    text: 'A tire can be steelbelted, fireproof, and one of radial, off-road or slick. Each change is priced on the result of the last: steelbelt, then tread, then fireproofing. Plasticore takes neither a steelbelt nor a special tread, and a slick cannot be a snow tire.',
    readings: [
      'A cycle’s tire weighs half as much as a car’s, but its chains weigh the same.',
      'Slicks give no HC off-road.',
    ],
    gives: 'error',
    triggers: car('', { tires: '4 radial plasticore tires' }),
    passes: car('', { tires: '4 steelbelted radial HD tires' }),
  },
  'race-car': {
    text: 'A Can-Am seats two, and the other racing bodies one. Formula One cars, sprint cars and dragsters have open wheels and take no wheelguards. Funny cars and dragsters run slicks at the back only, and a dragster’s nose holds 2 spaces of weapons.',
    gives: 'error',
    triggers: racer('gunner', { body: 'Formula One' }),
    passes: racer('gunner'),
  },
  encumbrance: {
    text: 'A person carries up to 6 grenade equivalents, and some gear changes that figure. Personal gear adds to the vehicle’s price but not to its weight. Under the optional rule that weighs it, which every event format uses, its weight counts and this limit does not.',
    gives: 'error',
    triggers: car('', { crew: 'driver w/SMG, rifle and 3 explosive grenades' }),
    passes: car('', { crew: 'driver w/SMG, rifle and 2 explosive grenades' }),
  },
  'skill-points': {
    text: 'A new character has 30 points for skills. Base level costs 10, and so does each plus. AVRO’s formats give each player 60 points across the crew, with no more than 30 in one skill, and going over either is an error.',
    readings: [
      'Outside those formats, more than 30 points is only a warning: the character may have earned them in play.',
      'A skill that the design does not mention is taken at base level, and is not counted.',
    ],
    gives: 'warning',
    triggers: car('', { crew: 'driver (Driver +1, Gunner +1)' }),
    passes: car('', { crew: 'driver (Driver +1)' }),
  },
  'reserved-cargo': {
    text: 'Whatever weight and space a design leaves unused can carry cargo. If you have set some aside, this warns when equipment has eaten into it. It never makes a design illegal.',
    gives: 'warning',
    triggers: car('reserved cargo (3,000 lbs., 2 spaces)'),
    passes: car('reserved cargo (300 lbs., 2 spaces)'),
  },
};
