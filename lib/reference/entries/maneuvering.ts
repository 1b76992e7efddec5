import {
  BEND_ANGLES,
  bendDifficulty,
  CRASH_ALLOWANCES,
  DELIBERATE_SKIDS,
  FISHTAILS,
  type Slide,
} from '@/lib/combat/tables';
import { plural } from '@/lib/stats/words';
import { car, trike } from '../specimens';
import type { Explanations, Topic } from '../types';

export const maneuveringExplanations: Explanations = {
  'hc-cap': {
    text: 'HC 3 is no ceiling under these rules: heavy suspension, active suspension and radials make 5. Instead, equipment can at most double what the suspension gives. A car on light suspension stops at HC 2, and one on heavy suspension at 6.',
    readings: [
      'Base HC is the suspension’s figure for that body, with the changes for a subcompact, van, heavy pickup, reversed trike or sidecar. A base of 0 allows 0.',
      'Tires count as equipment, and the cap applies to the net figure after penalties.',
      'A bonus that comes only at speed or off-road is cut to the cap, with a warning.',
    ],
    gives: 'error',
    triggers: car('active suspension', { suspension: 'light', tires: '4 HD radial tires' }),
    passes: car('active suspension', { suspension: 'improved', tires: '4 HD radial tires' }),
  },
  'heavy-airfoil': {
    text: 'A new suspension for cars, with base HC 4, at 8 times the price of the body. A spoiler and an airdam then cost nothing, and weigh what they always do.',
    readings: [
      'It gives HC 5 on a subcompact and 3 on a van.',
      'Like any suspension, it is priced on the body after a carbon-aluminum frame.',
      'Racing bodies keep their own suspension.',
    ],
    gives: 'error',
    triggers: trike('', { suspension: 'heavy airfoil' }),
    passes: car('', { suspension: 'heavy airfoil' }),
  },
  'slick-placement': {
    text: 'A pair of racing slicks at the front or at the back gives +1 HC. A pair down one side is not allowed. A wheelguard over a slick is twice the price and half again the weight.',
    readings: [
      'Slicks on every wheel give +2. Any other partial set is an error.',
      'On six wheels the back pair means all four rear tires. A trike’s pair is its two-wheeled end, and a cycle’s tires must match.',
      'A guard’s 40 lb limit is tested before the extra half is added.',
      'With this pack off, each end that is all slicks gives +1, and an unmatched end costs 1 HC.',
    ],
    gives: 'error',
    triggers: car('', { tires: '2 HD racing slicks left, 2 HD tires right' }),
    passes: car('', { tires: '2 HD tires front, 2 HD racing slicks back' }),
  },
};

const source = (heading: string): string => `Advanced Maneuvering Rules, ${heading}`;

function costsOf({ toHit, speedLoss, tireDamage }: Slide): string[] {
  return [
    String(toHit),
    speedLoss ? `${speedLoss} mph` : 'None',
    tireDamage ? plural(tireDamage, 'point') : 'Unharmed',
  ];
}

export const drivingTopics: readonly Topic[] = [
  {
    id: 'bends',
    title: 'Bends, drifts and swerves',
    source: source('Bends'),
    text: 'Every bend but the sharpest is D1 easier than in Classic, so a right angle costs D6 in one move and nothing in six. Even a D0 bend calls for a control roll when the handling status does. Drifts stay as they are, and there is no swerve: bend instead.',
    table: {
      caption: 'Bends',
      headings: ['Angle', ...BEND_ANGLES.map((degrees) => `${degrees}°`)],
      rows: [['Difficulty', ...BEND_ANGLES.map((degrees) => `D${bendDifficulty(degrees, true)}`)]],
    },
  },
  {
    id: 'bootlegger',
    title: 'Bootleggers',
    source: source('Bootleggers'),
    text: 'Start one at 20 to 40 mph, forward or in reverse, even in a turn when you change speed. It sheds 20 mph or more, and you choose the speed at which you come out rolling backward, from 0 to 20 mph. The tires take a point for each full 20 mph shed.',
    readings: ['It is still D7.'],
  },
  {
    id: 'deliberate-fishtails',
    title: 'Deliberate fishtails',
    source: source('Deliberate Fishtails'),
    text: 'Swing the tail out at the end of a bend, a bootlegger or braking; never after a drift or skid. After a bend it turns the same way, by no more than the bend did. Otherwise it can go either way. After braking, its hazard cannot exceed the braking’s. Speed is lost at once.',
    readings: [
      'A fishtail may also follow a T-stop, since the rules give its direction there.',
      'Braking difficulties are Classic’s, where 20 mph is D2. The author’s example has D3, from an older edition.',
    ],
    table: {
      caption: 'Fishtails',
      headings: ['Fishtail', 'Hazard', 'To hit', 'Speed lost', 'Each rear tire'],
      rows: FISHTAILS.map((tail) => [`${tail.name}, ${tail.size}°`, `+D${tail.difficulty}`, ...costsOf(tail)]),
    },
  },
  {
    id: 'deliberate-skids',
    title: 'Deliberate skids',
    source: source('Deliberate Skids'),
    text: 'Declare a skid as you finish the move before it. It plays out like a skid from the crash table, and is the only maneuver of its phase. Speed is lost at once.',
    readings: ['The rules list no ¾" skid, so there is none.'],
    table: {
      caption: 'Skids',
      headings: ['Skid', 'Difficulty', 'To hit', 'Speed lost', 'Each tire'],
      rows: DELIBERATE_SKIDS.map((skid) => [skid.name, `D${skid.difficulty}`, ...costsOf(skid)]),
    },
  },
  {
    id: 't-stops',
    title: 'T-stops',
    source: source('T-Stops'),
    text: 'Turn broadside and slide, losing 20 mph with each inch. Every 10 mph lost is D1, and every full 20 mph takes a point from each tire. That wear is no hazard in itself, but a lost tire or a hit still is. Until the vehicle stops, only weapons already on automatic can fire. Cycles cannot do it.',
    readings: ['Classic’s limit of 20 to 35 mph does not apply.'],
  },
  {
    id: 'firing-penalties',
    title: 'Firing penalties and antilock brakes',
    source: source('General Notes'),
    text: 'When a maneuver or a loss of control spoils your aim or stops you firing, the effect lasts five phases from its end. Antilock brakes save the tires from none of the damage that maneuvers and crashes do.',
  },
  {
    id: 'crash-allowance',
    title: 'HC on the crash tables',
    source: source('General Notes'),
    text: 'A vehicle’s base HC, without its boosts, comes off the speed modifier of a crash roll. With base HC 3, a modifier of +2 at 80 mph becomes 0.',
    readings: [
      'The allowance brings a positive modifier down to 0 at most, and leaves a negative one alone.',
      'Speed modifiers are Classic’s, where 190 mph is +6. The author’s example has +8, from an older edition.',
    ],
    table: {
      caption: 'Crash allowance',
      headings: ['Speed', 'Taken off the modifier'],
      rows: CRASH_ALLOWANCES.map(({ from, share, bonus }) => [
        from ? `From ${from} mph` : `Under ${CRASH_ALLOWANCES[1].from} mph`,
        share < 1 ? 'Half of base HC, rounded down' : `Base HC${bonus ? ` + ${bonus}` : ''}`,
      ]),
    },
  },
];
