import { car, cycle, sidecar, trike } from '../specimens';
import type { Example, Explanations } from '../types';

const MINES: Example = { gives: 'note', triggers: car('minedropper back'), passes: car('oil jet back') };

const driverWith = (gear: string): string => car('', { crew: `driver w/${gear}` });

/** The rulings that a design can run into. */
export const avroExplanations: Explanations = {
  'windshell-sidecar': {
    text: 'A cycle can have a windshell or a sidecar, but not both, however the manual’s wording may be read.',
    readings: ['With the AVRO rulings off, having both is a warning.'],
    gives: 'error',
    triggers: cycle('cycle windshell') + sidecar(),
    passes: cycle('cycle windshell'),
  },
  'cycle-airdam': {
    text: 'A cycle may carry a spoiler. Its front wheel is where an airdam would go, so it can never have one; a windshell does the airdam’s job instead, and earns the pair’s bonus together with a spoiler. This holds with the AVRO rulings off too.',
    gives: 'error',
    triggers: cycle('spoiler, airdam'),
    passes: cycle('spoiler, cycle windshell'),
  },
  'spinal-one-third': {
    text: 'A spinal weapon that has its side to itself can be larger than a third of the vehicle. Once any other weapon joins it there, the side as a whole must keep within the third.',
    readings: [
      'Dischargers take no space, and do not count as company.',
      'Rocket boosters count toward a side’s third, so they count as company. The ruling itself speaks only of weapons.',
    ],
    gives: 'error',
    triggers: car('spinal-mounted blast cannon front, RL front'),
    passes: car('spinal-mounted blast cannon front, RL back'),
  },
  'radial-hc': {
    text: 'Radials give their +1 even when that takes HC past 3. The manuals that say otherwise are repeating a rule that was changed long ago.',
    readings: ['A reversed trike’s limit of 3 applies to its base HC. Tires and accessories may lift it.'],
    gives: 'note',
    triggers: car('', { tires: '4 HD radial tires' }),
    passes: car('', { suspension: 'improved', tires: '4 HD radial tires' }),
  },
  'trike-smart-link': {
    text: 'Weapons on two sides of a trike, such as left and right or front and left, can bear on one target, but an ordinary link aims only weapons on the same side. To aim a matching pair on different sides together takes a smart link.',
    readings: ['A turret or other mount counts as a side of its own.'],
    gives: 'warning',
    triggers: trike('MG left, MG right, link (all weapons)'),
    passes: trike('MG left, MG right, smart link (all weapons)'),
  },
  'trike-computer': {
    text: 'A single-weapon computer serves one position, so it improves only one of a trike’s two side weapons. For the bonus on both, fit a smart link and a full targeting computer.',
    gives: 'warning',
    triggers: trike('MG left, MG right, smart link (all weapons)', { crew: 'cyclist w/SWC' }),
    passes: trike('MG left, MG right, smart link (all weapons)', { crew: 'cyclist w/targeting computer' }),
  },
  'flamethrower-forward': {
    text: 'From 30 mph, a vehicle that fires a flamethrower the way it is moving drives into the flame. It takes the weapon’s full damage and burn modifiers on that side, with no roll to hit. Reversing counts. A front mount draws a warning, and a back or turret mount a note.',
    gives: 'warning',
    triggers: car('FT front'),
    passes: car('FT left'),
  },
  'proximity-fused': {
    text: 'Proximity-fused ammunition is for shooting at aircraft, and does nothing to a target on the ground.',
    readings: [
      'This does not touch mines with proximity fuses.',
      'We found no price for this ammunition, so you enter what it adds to each shot.',
    ],
    gives: 'warning',
    triggers: car('RL front w/10 proximity-fused shots'),
    passes: car('RL front'),
  },
  'airdam-off-road': {
    text: 'Off the road an airdam gives nothing: neither its HC nor the easier maneuvers that it earns with a spoiler. It also makes the vehicle check for underbody damage, even a trike or one on off-road suspension. The airdam takes that damage in place of the armor, and comes off after 30 points. The note becomes a warning on a design with off-road suspension or tires.',
    gives: 'warning',
    triggers: car('airdam', { suspension: 'off-road' }),
    passes: car('spoiler', { suspension: 'off-road' }),
  },
  'ca-frame-jumps': {
    text: 'A carbon-aluminum frame makes collisions worse for armor and for what is inside. It does not add to the damage that tires, or a hovercraft’s skirts, take on landing from a jump.',
    gives: 'note',
    triggers: car('carbon-aluminum frame'),
    passes: car(),
  },
  'laser-guidance': {
    text: 'A guided rocket follows only a laser that it was tuned to, so it cannot ride an enemy’s beam back to its source. Guided rockets draw a note, or a warning if the vehicle has no guiding laser for them.',
    gives: 'warning',
    triggers: car('RL front w/10 laser-guided shots'),
    passes: car('RL front'),
  },
  'explosive-spikes': {
    text: 'The blast of explosive spikes is not vehicular damage. It can take off the tire, and leaves the wheel under it whole.',
    gives: 'note',
    triggers: car('spikedropper back w/10 explosive shots'),
    passes: car('spikedropper back'),
  },
  'destroying-wheels': {
    text: 'A wheel, with or without its tire, yields only to weapons that can harm vehicles. A flechette gun, for one, cannot finish it off.',
    gives: 'note',
    triggers: car('flechette gun front'),
    passes: car('MG front'),
  },
  foam: {
    text: 'Foam from a discharger or a grenade works as a foam rocket’s does. When several land on a fire together, each after the first raises the chance of putting it out by 1, up to 5. Extinguishers use no foam, and get a roll of their own.\n\nDriving through foam blinds like paint, at -2 to hit for three turns. It may also put out the vehicle’s fires and clear its fire modifiers, with better odds the more counters it crosses in one phase.',
    readings: ['The ruling does not give the chance for the first item. Take it from your book.'],
    gives: 'note',
    triggers: car('foam discharger left'),
    passes: car('fire extinguisher'),
  },
  'pedestrians-and-mines': {
    text: 'Someone on foot is too light to trip an ordinary mine; that takes the anti-pedestrian kind. They can still set one off by doing it 2 hits of damage, and any weapon will do.',
    ...MINES,
  },
  'shooting-mines': {
    text: 'Mines go off after 2 hits of damage from any weapon. The shot does not get the +4 for aiming at the ground. If it is timed to catch a passing vehicle in the blast, that vehicle’s speed modifies it.',
    ...MINES,
  },
  'rolling-onto-mines': {
    text: 'No die is needed when a vehicle tumbles onto mines: they explode. The tires escape only if it is upside down at that moment.',
    ...MINES,
  },
  'tires-and-mines': {
    text: 'Exploding mines damage every tire within 1", on bystanders as well as on the vehicle that tripped them.',
    ...MINES,
  },
  'radio-detonator': {
    text: 'The books give the detonator’s sending unit no weight. AVRO makes it 2 lb, and one hand is enough to work it.',
    readings: [
      'The catalog has two senders, one carried and one fitted to the vehicle. Both weigh 2 lb under this ruling.',
    ],
    gives: 'note',
    triggers: driverWith('radio detonator control'),
    passes: driverWith('walkie-talkie'),
  },
  'spiked-body-armor': {
    text: 'Drive over someone who wears spiked armor, and your tires are damaged as by a counter of dropped spikes.',
    gives: 'note',
    triggers: driverWith('spiked body armor'),
    passes: driverWith('body armor'),
  },
  'two-hand-weapons': {
    text: 'A person can fire a weapon from each hand at once, at -1 to hit with the better hand and -4 with the other.',
    gives: 'note',
    triggers: driverWith('2 heavy pistols'),
    passes: driverWith('heavy pistol'),
  },
  'leaning-out': {
    text: 'By leaning from a window a person can shoot ahead or behind, and can be shot in return at -4, which includes the usual penalty for a pedestrian. If it is the driver, every maneuver and hazard that turn is D2 harder.',
    gives: 'note',
    triggers: driverWith('SMG'),
    passes: driverWith('bowie knife'),
  },
};
