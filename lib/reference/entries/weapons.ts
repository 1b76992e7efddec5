import { car, cycle, sidecar } from '../specimens';
import type { Explanations } from '../types';

export const weaponExplanations: Explanations = {
  'side-spaces': {
    text: 'The weapons on any one side may fill a third of the vehicle’s spaces, rounded down. The third is taken after sloping and streamlining. Each turret or pod is a side of its own, and a corner weapon counts in full on both sides that it touches. Cycles and sidecars are exempt.',
    readings: ['Magazines, a weapon’s component armor and rocket boosters count toward their side.'],
    gives: 'error',
    triggers: car('3 RLs front'),
    passes: car('2 RLs front, RL back'),
  },
  'cargo-one-third': {
    text: 'The rulebook takes the third from a vehicle’s total spaces, and players differ on whether that includes cargo spaces. On a pickup it is the difference between 8 spaces a side and 4.',
    readings: [
      'Cargo spaces count. A design that is legal only for that reason gets a note, and a referee can switch the reading off.',
    ],
    gives: 'note',
    triggers: car('3 RLs front', { body: 'Pickup' }),
    passes: car('2 RLs front', { body: 'Pickup' }),
  },
  'turret-size': {
    text: 'Each body has a largest turret, and a mount holds no more spaces of weapons than its size. Sponsons and cupolas follow the turret limit; pods and rocket platforms have limits of their own. A turret weapon’s magazines sit in the body, but a pod weapon’s must fit in the pod.',
    readings: [
      'A camper takes a three-space turret only when the Compendium is in use.',
      'No source gives the extended cabs a limit for pods or rocket platforms, so they take a pickup’s.',
    ],
    gives: 'error',
    triggers: car('RL in two-space turret', { body: 'Compact', plant: 'medium power plant' }),
    passes: car('RL in two-space turret'),
  },
  'weapon-side': {
    text: 'A cycle’s weapons point forward or back; cars, trikes and sidecars can use their sides as well. With the Compendium, each corner of a car holds up to 2 spaces of dropped weapons.',
    readings: [
      'Classic names no top or underbody weapons for a trike or sidecar. We allow them, since both have those sides.',
    ],
    gives: 'error',
    triggers: cycle('MG left'),
    passes: cycle('MG front'),
  },
  dischargers: {
    text: 'Dischargers take no space, but the bodywork has room for only so many: one at the front, one at the back, and two on each other side of a car or trike. A cycle or sidecar takes one on each side that it has.',
    gives: 'error',
    triggers: car('2 smoke dischargers back'),
    passes: car('2 smoke dischargers left'),
  },
  'mount-placement': {
    text: 'There is room for one mount on the roof and one on each flank. Side pods and sponsons come as a matching left and right pair. A pintle mount needs a sunroof or a convertible top to stand in.',
    gives: 'error',
    triggers: car('MG in one-space EWP left'),
    passes: car('MG in one-space EWP left, MG in one-space EWP right'),
  },
  'mount-contents': {
    text: 'A zero-space turret holds a targeting laser and nothing else. Rocket pods and rocket platforms hold single rockets, without magazines, and a platform may add a targeting laser. A discharger goes on the body, never in a mount.',
    gives: 'error',
    triggers: car('MG on one-space rocket platform'),
    passes: car('heavy rocket on one-space rocket platform'),
  },
  'spinal-mount': {
    text: 'A spinal mount is bought on top of its weapon and weighs nothing. All that we could find for it is a price list of eleven large weapons and one AVRO ruling, so check these limits against your own book.',
    readings: [
      'A vehicle has at most one, for a weapon on that list, firing front or back, in a body that has a one-third rule.',
      'The mount’s own spaces come out of the body but do not count toward the side.',
      'With the AVRO rulings off, a spinal weapon is left out of its side’s total.',
      'Firing it is a D2 hazard, as the Toronto Autoduel Association’s house rules report.',
    ],
    gives: 'error',
    triggers: car('spinal-mounted ATG left'),
    passes: car('spinal-mounted ATG front'),
  },
  'ammo-capacity': {
    text: 'A weapon holds one load, and each extra magazine holds another. It may go out with less, and pays only for the shots aboard. A single rocket that is left empty draws a warning.',
    gives: 'error',
    triggers: car('MG front w/30 shots'),
    passes: car('MG front w/extra magazine and 30 shots'),
  },
  'ammo-mix': {
    text: 'Most kinds of shot can share a magazine, and fire in the order loaded. A few need a magazine to themselves. A modification must suit its weapon, as tracers suit machine guns and laser guidance suits rockets, and some exclude each other.',
    gives: 'error',
    triggers: car('RL front w/10 tracer shots'),
    passes: car('MG front w/20 tracer shots'),
  },
  'sidecar-link': {
    text: 'A link can run from a cycle to its sidecar only if every weapon on it is a dropped weapon.',
    gives: 'error',
    triggers: cycle('MG front, link (all weapons)') + sidecar('MG front'),
    passes: cycle('smokescreen back, link (all weapons)') + sidecar('smokescreen back'),
  },
};
