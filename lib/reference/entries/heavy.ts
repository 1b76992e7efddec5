import type { Explanations } from '../types';

const tractor = (parts = ''): string =>
  `Test Rig -- Standard cabover tractor, std. chassis, regular truck power plant, 10 PR tires, driver${parts}. Armor: F20, R20, L20, B10, T10, U10.`;
const towCar = (parts: string): string =>
  `Test Rig -- Pickup, std. chassis, hvy. suspension, sport power plant, 4 PR tires, driver${parts}. Armor: F20, R15, L15, B20, T10, U10.`;
const trailer = (body: string, parts = '', armor = 'F5, B5'): string => `${body}${parts}. Armor: ${armor}.`;

const SEMI = "40' van semi-trailer, 8 PR tires, standard kingpin";
const SMALL = "6' van trailer, std. chassis, 2 PR tires";
const TANKER = "6' tanker trailer, std. chassis, 2 PR tires";

export const heavyExplanations: Explanations = {
  coupling: {
    text: 'A ten-wheeler is a cab with one carrier, whose weight counts against the cab’s limit. A semi-trailer needs a kingpin, and a tractor to rest on. A trailer may be designed alone, and then has no acceleration, speed or HC.\n\nTrucks and buses have HC 1 and acceleration 2.5. Their top speed is 200 × the plant’s rating ÷ (that rating + the weight).',
    readings: [
      'A rig has one trailer, and its performance is worked out on the combined weight. A trailer does not change HC.',
      'A semi-trailer with front wheels is a full trailer, and can be pulled by a hitch.',
      'Streamlining, pods, car-top carriers and chains change a truck’s top speed as they do a car’s.',
      'A truck loses 3 HC off-road, as a car does.',
      'A cab and its carrier each have their own frame, streamlining and sloping.',
      'Armor on a 10′ trailer is $19 a point. Our source has $10, which looks like a slip.',
      'The windjammer, and a heavy-duty transmission on a truck, are priced but change no figure: our source gives none.',
    ],
    gives: 'error',
    triggers: `${towCar('')}\nTowing ${trailer(SEMI)}`,
    passes: `${tractor()}\nTowing ${trailer(SEMI)}`,
  },
  hitch: {
    text: 'Hitches take 2,000, 6,000, 12,000 or 20,000 lb. The plant must also be able to move the vehicle and trailer together. No trailer weight counts against the towing chassis. A ten-wheeler’s hitch goes on its carrier.',
    readings: ['The trailer is checked against both the hitch and the plant’s spare power.'],
    gives: 'error',
    triggers: `${towCar('')}\nTowing ${trailer(SMALL)}`,
    passes: `${towCar(', light hitch')}\nTowing ${trailer(SMALL)}`,
  },
  'tanker-armor': {
    text: 'Every facing of a tanker has at least 20 points of plastic or 4 of metal.',
    readings: ['On a long tanker this holds for the back halves too.'],
    gives: 'error',
    triggers: trailer(TANKER),
    passes: trailer(TANKER, '', 'F20, R20, L20, B20, T20, U20'),
  },
  'heavy-weapons': {
    text: 'A long body has ten facings: its left, right, top and underbody each have a front and a back half, and each half has a full third of the spaces for weapons. Dropped weapons go in the back half. A semi-trailer has no front weapons but dischargers. A flatbed’s box has a fixed limit for each side, and a dumper has one for all its weapons together.',
    readings: [
      'Long car trailers also keep dropped weapons to the back half.',
      'A limit that only Combat Garage’s screens enforce is a warning.',
    ],
    gives: 'error',
    triggers: trailer(SEMI, ', MG front'),
    passes: trailer(SEMI, ', MG left front, MD left back'),
  },
  'heavy-fittings': {
    text: 'Side doors, ramps, the emergency plate and a cab’s back door each suit only some bodies.',
    readings: ['These limits come from Combat Garage’s screens alone, so they are warnings.'],
    gives: 'warning',
    triggers: tractor(', assault ramp'),
    passes: trailer(SEMI, ', assault ramp'),
  },
};
