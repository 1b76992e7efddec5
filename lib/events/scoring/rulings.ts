/** AVRO's arena rulings, one function each. Each checks before it changes anything, so a foul leaves no trace. */
import { capitalized } from '@/lib/stats/words';
import type { Happening } from '../fields';
import { duellistOf, Foul, STAKES, stakesLeft, vehicleOf, wrecksIn } from './arena';
import type { ScoringState, Duellist, Prize, Stake } from './arena';

/** The ids of the rulings in the rule reference. */
export const RULINGS = {
  'maneuver-kills': 'Maneuver Kills',
  'firepower-kills': 'Firepower Kills',
  'exiting-arenas': 'Exiting Arenas',
  'stealing-kills': 'Stealing Kill Points',
  surrenders: 'Surrenders',
} as const;

export type Ruling = keyof typeof RULINGS;

export interface Award {
  readonly entry: string;
  readonly points: number;
  readonly reason: string;
  /** Null for the referee's own bonus. */
  readonly ruling: Ruling | null;
}

interface Scene {
  readonly arena: ScoringState;
  /** The player that it happened to. */
  readonly who: Duellist;
  /** The opponent who is credited. */
  readonly by: string | null;
}

function score({ arena, who, by }: Scene, prize: Prize, stake: Stake, ruling: Ruling): Award[] {
  const { won, lost } = arena.points[stake];
  // Killing oneself by climbing out must net nothing, whatever the values are.
  const points = by === who.id ? lost : won;
  prize.kills[stake] = { by, points };
  const loss = { entry: who.id, points: 0 - lost, reason: `${capitalized(stake)} lost`, ruling };
  return by === null ? [loss] : [{ entry: by, points, reason: `${capitalized(stake)} kill`, ruling }, loss];
}

function scoreRest(scene: Scene, prize: Prize | null, ruling: Ruling): Award[] {
  return prize ? stakesLeft(prize).flatMap((stake) => score(scene, prize, stake, ruling)) : [];
}

/** The vehicle that the player is in, which must still have this stake on it. */
function vehicleWith({ arena, who }: Scene, stake: Stake): Prize {
  const vehicle = vehicleOf(arena, who);
  if (!vehicle) throw new Foul(`${who.player} is not in a vehicle.`);
  if (vehicle.kills[stake]) throw new Foul(`${who.player}’s ${stake} points have been scored already.`);
  return vehicle;
}

function armedVehicle(scene: Scene): Prize {
  const vehicle = vehicleWith(scene, 'firepower');
  if (vehicle.basis === 'mobility') throw new Foul(`${scene.who.player}’s firepower points go with mobility.`);
  return vehicle;
}

/** Our reading: a vehicle is killed once both its mobility and its firepower are. */
function requireKilled({ arena, who }: Scene, rule: string): void {
  if (stakesLeft(vehicleOf(arena, who)).length > 0) throw new Foul(`${who.player}’s vehicle is not killed. ${rule}`);
}

function killMobility(scene: Scene): Award[] {
  const vehicle = vehicleWith(scene, 'mobility');
  const awards = score(scene, vehicle, 'mobility', 'maneuver-kills');
  return vehicle.basis === 'mobility' ? [...awards, ...scoreRest(scene, vehicle, 'firepower-kills')] : awards;
}

function emptyGuns(scene: Scene): Award[] {
  const vehicle = armedVehicle(scene);
  vehicle.basis = 'mobility';
  const stopped = vehicle.kills.mobility;
  if (!stopped) return [];
  const by = stopped.by === scene.who.id ? null : stopped.by;
  return scoreRest({ ...scene, by }, vehicle, 'firepower-kills');
}

function leaveVehicle(scene: Scene): Award[] {
  const { arena, who } = scene;
  const vehicle = vehicleOf(arena, who);
  if (!vehicle) throw new Foul(`${who.player} is not in a vehicle.`);
  who.driving = null;
  return scoreRest({ ...scene, by: who.id }, vehicle, 'exiting-arenas');
}

/** Of those on foot, only one who entered that way is worth points. Our reading: as many as a vehicle. */
function retire(scene: Scene, out: string, ruling: Ruling): Award[] {
  const { who } = scene;
  who.out = out;
  who.driving = null;
  return who.onFoot ? scoreRest(scene, who.prize, ruling) : [];
}

function leaveArena(scene: Scene): Award[] {
  const vehicle = vehicleOf(scene.arena, scene.who);
  if (vehicle && !vehicle.kills.mobility) vehicle.gone = true;
  const awards = scoreRest(scene, vehicle, 'exiting-arenas');
  return [...awards, ...retire(scene, 'Left the arena', 'exiting-arenas')];
}

function steal({ who }: Scene, wreck: Prize, stake: Stake): Award[] {
  const kill = wreck.kills[stake];
  delete wreck.kills[stake];
  if (!kill?.by || kill.by === who.id) return [];
  const ruling = 'stealing-kills';
  return [
    { entry: who.id, points: kill.points, reason: `${capitalized(stake)} points stolen`, ruling },
    { entry: kill.by, points: 0 - kill.points, reason: `${capitalized(stake)} points lost to a thief`, ruling },
  ];
}

/** Our reading: what is recovered is at stake again, and the thief is the one to lose it. */
function commandeer(scene: Scene, taken: Extract<Happening, { kind: 'commandeer' }>): Award[] {
  const { arena, who } = scene;
  requireKilled(scene, 'Only a player who has lost their vehicle may take another.');
  const owner = duellistOf(arena, taken.wreck);
  if (owner === who || owner.id === who.driving) throw new Foul('A player can commandeer only another’s vehicle.');
  if (!wrecksIn(arena).includes(owner)) throw new Foul(`${owner.player} has no killed vehicle in the arena.`);
  for (const other of arena.duellists.values()) if (other.driving === owner.id) other.driving = null;
  who.driving = owner.id;
  if (!taken.mobility) owner.prize.basis = 'weapons';
  return STAKES.filter((stake) => taken[stake]).flatMap((stake) => steal(scene, owner.prize, stake));
}

function sceneOf(arena: ScoringState, happening: Happening): Scene {
  const who = duellistOf(arena, happening.player);
  if (who.out && happening.kind !== 'bonus') throw new Foul(`${who.player} is out of play: ${who.out.toLowerCase()}.`);
  const by = 'by' in happening && happening.by != null ? duellistOf(arena, happening.by).id : null;
  return { arena, who, by: by === who.id ? null : by };
}

/** Changes the arena, and says who won and lost what. Throws a `Foul` if the rulings forbid it. */
export function applyHappening(arena: ScoringState, happening: Happening): Award[] {
  const scene = sceneOf(arena, happening);
  switch (happening.kind) {
    case 'mobility-kill':
      return killMobility(scene);
    case 'firepower-kill':
      return score(scene, armedVehicle(scene), 'firepower', 'firepower-kills');
    case 'empty-guns':
      return emptyGuns(scene);
    case 'left-vehicle':
      return leaveVehicle(scene);
    case 'left-arena':
      return leaveArena(scene);
    case 'commandeer':
      return commandeer(scene, happening);
    case 'killed-on-foot':
      requireKilled(scene, 'Score its mobility and firepower first.');
      return retire(scene, 'Killed', 'firepower-kills');
    case 'surrender':
      requireKilled(scene, 'A player may surrender only after that.');
      return retire(scene, 'Surrendered', 'firepower-kills');
    case 'bonus':
      return [{ entry: scene.who.id, points: happening.points, reason: happening.reason, ruling: null }];
  }
}
