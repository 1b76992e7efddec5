import { accept, type Outcome } from '@/lib/play/log';
import { forbid } from './rules';
import { called, changed, colourOf, running, type GeoffGame, type GeoffMove, type GeoffVehicle } from './state';

const MOVED: Readonly<Record<GeoffMove, string>> = {
  steady: 'moves',
  stressful: 'makes a stressful maneuver',
  stationary: 'stays where it is',
  search: 'stops to search a building',
};

export function yetToMove(game: GeoffGame): GeoffVehicle[] {
  return running(game).filter(({ move }) => move === null);
}

/** The warband of each die in the cup. */
export function cupOf(game: GeoffGame): number[] {
  const dice = yetToMove(game).map(({ band }) => band);
  const out = game.drawn === null ? -1 : dice.indexOf(game.drawn);
  return dice.filter((_, at) => at !== out);
}

export function draw(game: GeoffGame, band: number): Outcome<GeoffGame> {
  if (game.drawn !== null) return forbid('dice-cup', `${colourOf(game.drawn)} must move before the next die is drawn.`);
  if (!cupOf(game).includes(band)) return forbid('dice-cup', `${colourOf(band)} has no die left in the cup.`);
  const news = `${colourOf(band)} is drawn.`;
  return accept({ ...game, drawn: band, draws: [...game.draws, band], mover: null, news });
}

export function move(game: GeoffGame, vehicle: GeoffVehicle, how: GeoffMove): Outcome<GeoffGame> {
  if (vehicle.move !== null) return forbid('dice-cup', `${called(vehicle)} has moved this turn.`);
  if (vehicle.band !== game.drawn) return forbid('dice-cup', `${called(vehicle)} moves only when its colour is drawn.`);
  if (how === 'stressful' && vehicle.stressed) {
    return forbid('stress', `${called(vehicle)} is stressed, so it cannot make a stressful maneuver.`);
  }
  const die = game.draws.filter((band) => band === vehicle.band).length;
  const moved = changed(game, vehicle, { move: how, die, stressed: game.stress && how === 'stressful' });
  return accept({ ...moved, drawn: null, mover: vehicle.id, news: `${called(vehicle)} ${MOVED[how]}.` });
}

/** Those yet to shoot. Warbands take turns in the order of their first dice, each with its lowest die. */
export function shootingOrder(game: GeoffGame): GeoffVehicle[] {
  const bands = [...new Set(game.draws)];
  const next = game.lastToShoot === null ? 0 : bands.indexOf(game.lastToShoot) + 1;
  const waiting = running(game)
    .filter(({ die, hasShot }) => die !== null && !hasShot)
    .sort((a, b) => Number(a.die) - Number(b.die));
  const queues = [...bands.slice(next), ...bands.slice(0, next)].map((band) =>
    waiting.filter((vehicle) => vehicle.band === band),
  );
  return waiting.flatMap((_, round) => queues.flatMap((queue) => queue[round] ?? []));
}
