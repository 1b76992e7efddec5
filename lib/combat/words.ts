/** The one place where what happens in a fight is put into words. */
import type { CounterKind } from '@/lib/catalog';
import { number, signed } from '@/lib/stats/format';
import { capitalized, plural } from '@/lib/stats/words';
import type { Hit } from './actions';
import type { CombatEvent } from './events';
import type { Impact } from './impact';
import { SURFACES } from './tables';
import { termsInWords } from './terms';
import { onUnit, type Component, type CombatVehicle } from './vehicle';

type Wording = {
  readonly [Type in CombatEvent['type']]: (
    event: Extract<CombatEvent, { type: Type }>,
    vehicle: CombatVehicle,
  ) => string;
};

/** P. 30, by the points left. */
const INJURIES = ['killed', 'unconscious', 'wounded'];

const CROSSINGS: Readonly<Record<CounterKind, readonly [harmless: string, harmful: string]>> = {
  mines: ['The mines do not go off.', 'The mines go off. Take their counter away.'],
  spikes: ['The tires miss the spikes.', 'The tires find the spikes.'],
  debris: ['', 'Through debris.'],
  'flaming-oil': ['', 'Through flaming oil.'],
  paint: ['The windshield sheds the paint.', 'Paint on the windows: -2 to hit, this turn and three more.'],
  smoke: ['Through smoke.', ''],
  oil: ['Over oil.', ''],
  ice: ['Over ice.', ''],
};

function stateOf(part: Component, left: number): string {
  const injury = part.person ? INJURIES[left] : undefined;
  return injury ?? (left > 0 ? `${left} left` : part.section === 'armor' ? 'breached' : 'destroyed');
}

function mph(speed: number): string {
  return `${Math.abs(speed)} mph`;
}

/** All that the target's player needs in order to mark a hit. */
export function blowInWords({ damage, kind, strips, fire }: Pick<Hit, 'damage' | 'kind' | 'strips' | 'fire'>): string {
  const kinds: Partial<Record<Hit['kind'], string>> = {
    laser: 'laser damage',
    flame: 'flame damage',
    soft: 'damage, to tires and people only',
  };
  return [
    `${damage} ${kinds[kind] ?? 'damage'}`,
    strips && `strips ${strips} from metal`,
    fire && `fire modifier ${fire.modifier}, burn duration ${fire.duration}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function collisionInWords({ kind, speed, theirs }: Impact, given: number, taken: number): string {
  const name = kind === 't-bone' ? 'T-bone' : capitalized(kind);
  const pace = kind === 'sideswipe' && speed === 0 ? 'equal speeds' : `${speed} mph`;
  return `${name} at ${pace}: it takes ${taken}. The other takes ${given}, is left at ${mph(theirs.speedAfter)}, and faces a D${theirs.hazard} hazard.`;
}

const WORDING: Wording = {
  start: ({ speed, reflexes, status }) => `Start at ${speed} mph. Reflexes ${signed(reflexes)}: status ${status}.`,
  turn: ({ turn, status, slowedTo }) =>
    `Turn ${turn}: status ${status}${slowedTo === undefined ? '' : `, slowed to ${mph(slowedTo)}`}.`,
  speed: ({ speed }) => `Speed ${mph(speed)}${speed < 0 ? ' in reverse' : ''}.`,
  slowed: ({ speed }) => `Speed drops to ${mph(speed)}.`,
  surface: ({ surface }) => `Surface: ${SURFACES[surface].name.toLowerCase()}.`,
  'lean-out': () => 'The driver leans out: +D2 to maneuvers and hazards this turn.',
  risk: ({ name, difficulty, changes, status }) =>
    `${name}, D${difficulty}${changes.length > 0 ? ` (${termsInWords(changes)})` : ''}: status ${status}.`,
  control: ({ kept, rolled, needs }) =>
    rolled ? `Rolled ${rolled}, needing ${needs}: control ${kept ? 'kept' : 'lost'}.` : 'No roll can keep control.',
  crash: ({ table, rolled, modifier, result, under }) =>
    `Crash table ${table}, ${rolled} ${signed(modifier)} = ${rolled + modifier}: ${result.name}. ${under ? `That is no worse than the ${under} under way.` : result.text}`,
  'skid-on': ({ inches }) => `It skids on: slide ${inches === 0.25 ? '¼' : '½'}" on this move.`,
  't-stop': ({ shed }) => `The T-stop sheds ${shed} mph.`,
  'bootlegger-ends': ({ speed }) => `The bootlegger ends, facing about, at ${mph(speed)}.`,
  spin: ({ ends }) => (ends ? 'The spin ends. If the vehicle is sideways, it must T-stop.' : 'The spin goes on.'),
  vault: ({ inches }) => `It flies ${inches}".`,
  tumble: ({ onto }) => `It rolls onto its ${onto === 'underbody' ? 'wheels' : onto}.`,
  overturned: ({ lying }) => `It comes to rest on its ${lying}, and cannot be driven.`,
  'rough-ground': ({ rolled }) => `Off-road check, ${rolled}: no harm.`,

  hit: ({ hit, place }) => `${hit.damage} to the ${place.toLowerCase()}.`,
  // Among many, a word on each part would bury those that are destroyed or hurt.
  damage: ({ part, points, left, amongMany }) =>
    amongMany && left > 0 && part.section !== 'crew' ? '' : `${part.name} takes ${points}: ${stateOf(part, left)}.`,
  mended: ({ part, left }) => `${part.name} is back to ${left}.`,
  stopped: ({ part, points }) => `${part.name} stops ${points}.`,
  halved: ({ by, points }) => `${capitalized(by)} halves it to ${points}.`,
  'passed-out': ({ points }) => `The other ${points} hit nothing more.`,
  'tires-worn': ({ tires, points }) => `Each of ${tires} tires takes ${points}.`,
  'torn-off': ({ part }) => `The ${part.row?.airfoil} goes with that armor.`,
  powerless: () => 'No power: no acceleration, and 5 mph lost each turn.',
  crippled: () => 'Too many wheels are gone: no steering or brakes, and 30 mph lost each turn.',
  'fire-risk': () => 'That may start a fire at the end of the turn.',
  flame: ({ modifier, duration }) =>
    `Fire modifier ${number(modifier)}, for this turn${duration > 0 ? ` and ${duration} more` : ''}.`,
  'no-fire': () => 'No fire.',
  burning: ({ unit, burning }, { design }) => `${onUnit(design, unit, 'Fire')} ${burning ? 'breaks out' : 'is out'}.`,
  scorched: () => 'The fire takes a point from each part that can burn.',
  exploded: () => 'It explodes. All aboard are killed, and anything within 2" takes 1d on its exposed side.',

  fired: ({ gun, left }) => `${gun.name} (${gun.place}) fires${left === null ? '' : `: ${left} left`}.`,
  dropped: () => 'Place its counter.',
  automatic: ({ gun, on }) => `${gun.name} (${gun.place}) is ${on ? 'on' : 'off'} automatic.`,
  blowback: ({ side }) => `It burns its own ${side}.`,
  unaimed: () => 'It is not aimed at the target.',
  miss: ({ needs, rolled }) => (rolled ? `Rolled ${rolled}, needing ${needs}: a miss.` : `It needs ${needs}: a miss.`),
  strike: ({ needs, rolled, blow }) => `Rolled ${rolled}, needing ${needs}: a hit for ${blowInWords(blow)}.`,
  collision: ({ impact, given, taken }) => collisionInWords(impact, given, taken),
  wall: ({ speed, given, taken, breaks }) =>
    `A fixed object at ${speed} mph: it takes ${taken}, and the object ${breaks ? 'breaks' : `takes ${plural(given, 'point')} and stands`}.`,
  crossed: ({ counter, harmful }) => CROSSINGS[counter][Number(harmful)] ?? '',
};

/** Empty for an event that is not worth a word. */
export function inWords(vehicle: CombatVehicle, event: CombatEvent): string {
  return (WORDING[event.type] as (event: CombatEvent, vehicle: CombatVehicle) => string)(event, vehicle);
}
