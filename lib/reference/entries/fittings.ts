import { car, cycle, trike } from '../specimens';
import type { Explanations } from '../types';

export const fittingExplanations: Explanations = {
  'armor-facing': {
    text: 'Cars, trikes and sidecars are armored on six sides. A cycle has armor at the front and back only.',
    gives: 'error',
    triggers: cycle('', { armor: 'Armor: F6, R2, L2, B6, T0, U0' }),
    passes: cycle(),
  },
  'armor-match': {
    text: 'A vehicle wears one plastic armor, one metal armor, or one of each. Its wheelguards, hubs and bumper spikes are made of a type that it wears. A metal airfoil is only for a vehicle with metal armor. Component armor can be of any type.',
    readings: [
      'An ordinary spoiler or airdam can be of any type. Where a stat block does not say, we take plain plastic or the vehicle’s own armor, whichever gives its printed totals, and otherwise plain.',
    ],
    gives: 'error',
    triggers: car('2 2-pt. metal wheelguards back'),
    passes: car('2 10-pt. wheelguards back'),
  },
  'plating-weight': {
    text: 'Small pieces of armor are limited by weight, so heavier types give fewer points. A car’s wheelguard or hub may weigh 40 lb, a cycle’s wheelguard 20, a pod’s armor 40 and a windshell’s 50. Component armor may weigh 20 lb for each space that it protects.',
    readings: [
      'Retractable front wheelguards are taken as raised, so the listed HC does not lose the point that front guards cost.',
    ],
    gives: 'error',
    triggers: car('2 11-pt. wheelguards back'),
    passes: car('2 10-pt. wheelguards back'),
  },
  'component-armor': {
    text: 'One shell of component armor covers one component, the crew, or weapons that sit together, and nothing wears two. Each side can have one armored weapon or group. Weapons on a corner, in a pod, or on a rocket platform or pintle cannot be armored this way.',
    gives: 'error',
    triggers: car('MG front w/10-pt. component armor, RL front w/10-pt. component armor'),
    passes: car('MG front w/10-pt. component armor, RL back w/10-pt. component armor'),
  },
  roof: {
    text: 'A turret or other top mount leaves no room for a sunroof, a car-top carrier or a convertible hardtop, though a pintle stands in the opening. A carrier holds at most a third of the body’s spaces. A convertible has no top weapons, and its top takes 20 points of plastic or 4 of metal.',
    readings: [
      'On a convertible with both layers the two share that allowance: each point of metal uses up 5 of plastic.',
    ],
    gives: 'error',
    triggers: car('MG in one-space turret, sunroof'),
    passes: car('MG front, sunroof'),
  },
  'accessory-fit': {
    text: 'Many accessories suit only some bodies, sides, engines, weapons or mounts. A ramplate needs a car or a reversed trike, a turbocharger needs a gas engine, and a magazine needs a weapon that fires ammunition. Retractable wheelguards fit only a trike’s two-wheel end, and a ten-wheeler’s hitch goes on its carrier. The finding names the source for the item in question.',
    gives: 'error',
    triggers: trike('ramplate'),
    passes: trike('ramplate', { body: 'Reversed heavy trike' }),
  },
  'accessory-conflict': {
    text: 'Some accessories compete for one place or one job. A ramplate rules out a brushcutter and bumper spikes, a person uses one targeting computer or cyberlink, and an engine takes one turbocharger and one carburetor. Others can be fitted only once.',
    readings: ['A vehicular computer may sit beside a targeting computer.'],
    gives: 'error',
    triggers: car('ramplate, brushcutter'),
    passes: car('brushcutter'),
  },
  'accessory-needs': {
    text: 'Some accessories work only with another. An autopilot needs a navigator and a sensor, software needs the device that runs it, and a magazine switch needs a second magazine.',
    readings: ['Carrying something useless breaks no rule, so a missing partner is a warning.'],
    gives: 'warning',
    triggers: car('MG front w/magazine switch'),
    passes: car('MG front w/extra magazine and magazine switch'),
  },
  'booster-thrust': {
    text: 'Rocket boosters and jump jets add 1,000 mph times their share of the vehicle’s weight, rounded down to 2.5 mph. A set must be big enough to give 10 mph. It takes a space for each 100 lb or part.',
    readings: ['The sources give $5 and $25 a pound. We charge $5.'],
    gives: 'error',
    triggers: car('20 lbs. rocket boosters back'),
    passes: car('40 lbs. rocket boosters back'),
  },
};
