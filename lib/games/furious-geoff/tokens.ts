import { accept, type Outcome } from '@/lib/play/log';
import { forbid } from './rules';
import { called, changed, colourOf, running, type ActionOf, type GeoffGame, type GeoffVehicle } from './state';

const hasChief = (game: GeoffGame, band: number): boolean =>
  running(game).some((vehicle) => vehicle.band === band && vehicle.chief);

export function tokensLeft(game: GeoffGame, band: number): number {
  const used = game.vehicles.reduce((sum, vehicle) => sum + (vehicle.band === band ? vehicle.tokensUsed : 0), 0);
  return hasChief(game, band) ? game.tokens - used : 0;
}

/** The players measure the distance to the war chief. */
export function spendToken(game: GeoffGame, vehicle: GeoffVehicle, use: ActionOf<'token'>['use']): Outcome<GeoffGame> {
  const { band, chief, stressed, markers, tokensUsed } = vehicle;
  const name = called(vehicle);
  if (!hasChief(game, band)) return forbid('tokens', `${colourOf(band)} has lost its war chief, and so has no tokens.`);
  if (chief && tokensUsed >= 2)
    return forbid('tokens', 'A war chief can use only two tokens a turn on their own vehicle.');
  if (!chief && tokensUsed >= 1) return forbid('tokens', `${name} has had its one token for this turn.`);
  if (tokensLeft(game, band) === 0) return forbid('tokens', `${colourOf(band)} has spent all ${game.tokens} tokens.`);
  const spent = (change: Partial<GeoffVehicle>, news: string): Outcome<GeoffGame> =>
    accept({ ...changed(game, vehicle, { ...change, tokensUsed: tokensUsed + 1 }), news });

  if (use === 'unstress') {
    return stressed
      ? spent({ stressed: false }, `${name} loses its stress.`)
      : forbid('stress', `${name} is not stressed.`);
  }
  if (use === 'evade' && stressed) return forbid('stress', `${name} is stressed, so it cannot take an evade marker.`);
  if (markers.includes(use)) return forbid('markers', `${name} has that marker already.`);
  return spent({ markers: [...markers, use] }, `${name} gets its ${use} marker.`);
}
