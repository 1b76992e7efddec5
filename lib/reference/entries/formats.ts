import { PACKS } from '@/lib/ruleset/packs';
import { car, gasCar, racer } from '../specimens';
import type { Explanations, Prose, Topic } from '../types';

const BOOKS = 'Which books the format admits. A referee can change that.';

const FORMATS: Readonly<Record<string, Prose>> = {
  'avro-duel': {
    text: 'For cars, race cars, cycles, sidecars and trikes, built from all the books under the AVRO rulings. The crew is a driver and at most one gunner, whose gear counts by weight. A gas vehicle has one tank, with fuel for 150 miles. A player spreads 60 skill points over the crew, 30 at most in a skill. Military gear, bombs, plastique and the AADA’s banned items are out.\n\nAVRO takes designs two days ahead and checks each. Before the start, players are told what their opponents look like from outside.',
    readings: [BOOKS],
  },
  'avro-race': {
    text: 'As the AVRO duel, but for race cars, cycles and sidecars, with the driver alone aboard. Offensive weapons are held to 2 spaces; smoke and paint are free of that limit. Nothing may change the road surface or attack tires directly, and proximity-fused ammunition is out.',
    readings: [BOOKS],
  },
  aada: {
    text: 'For cars, cycles and trikes, built from the books up to the Catalog From Hell. Plants are electric unless the referee allows gas. The crew is a driver and at most one gunner, whose gear counts by weight. Items on the AADA’s ban list are out; we know that list only at second hand.',
    readings: [BOOKS],
  },
};

export const formatTopics: readonly Topic[] = PACKS.flatMap(({ id, name, source = '' }) => {
  const prose = FORMATS[id];
  return prose ? [{ id, title: name, source, ...prose }] : [];
});

export const formatExplanations: Explanations = {
  'vehicle-type': {
    text: 'Each format names the vehicles that it takes. The AVRO duel takes cars, race cars, cycles, sidecars and trikes. The AADA duel takes the same without race cars. The AVRO race takes race cars, cycles and sidecars.',
    rules: 'avro-race',
    gives: 'error',
    triggers: car(),
    passes: racer(),
  },
  'crew-limit': {
    text: 'Both duel formats allow a driver and one gunner, and the race a driver alone. None allows passengers.',
    rules: 'avro-duel',
    gives: 'error',
    triggers: car('2 gunners'),
    passes: car('gunner'),
  },
  'fuel-range': {
    text: 'In AVRO’s formats a gas vehicle starts with fuel for 150 miles. Range is the gallons aboard times the engine’s mileage, after its modifications.',
    rules: 'avro-duel',
    gives: 'error',
    triggers: gasCar('', { plant: '200 cid engine, 2-gallon HD tank' }),
    passes: gasCar(),
  },
  'gas-not-allowed': {
    text: 'AADA duels are for electric vehicles, unless the referee opens the event to gas engines.',
    rules: 'aada',
    gives: 'error',
    triggers: gasCar(),
    passes: car(),
  },
  'banned-item': {
    text: 'All three formats refuse custom parts and what is on the AADA’s ban list: chiefly automation, remote control, and cheap items bought to soak up damage. Our copy of that list is second-hand, and an item that it bars only in some cases draws a warning. AVRO also refuses military gear, bombs and plastique, and in a race anything that affects the road or attacks tires directly, and proximity-fused ammunition.',
    readings: [
      'Bombs and plastique are the kamibomb, the cloud bomb, and plain or shaped plastique.',
      'What affects the road or tires is anything that lays mines, spikes, junk, oil, flaming oil, ice, sand or stickyfoam, whether it is a weapon, a discharger or a grenade.',
    ],
    rules: 'avro-duel',
    gives: 'error',
    triggers: car('computer navigator'),
    passes: car('radar'),
  },
  'offensive-spaces': {
    text: 'An AVRO race allows each vehicle 2 spaces of offensive weapons. Smoke and paint are allowed on top.',
    readings: [
      'A weapon is offensive if anything loaded in it does damage. Its magazines and its mount are not counted.',
    ],
    rules: 'avro-race',
    gives: 'error',
    triggers: racer('MG front, RL back'),
    passes: racer('RL front, smokescreen back'),
  },
};
