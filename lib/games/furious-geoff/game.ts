import { accept, refuse, type Outcome } from '@/lib/play/log';
import { listed, plural } from '@/lib/stats/words';
import { draw, move, shootingOrder, yetToMove } from './movement';
import { ram } from './ramming';
import { forbid } from './rules';
import { holdFire, shoot } from './shooting';
import { called, COLOURS, muster, NEW_TURN, running, type GeoffAction, type GeoffGame } from './state';
import { spendToken } from './tokens';

const PHASE_OF: Readonly<Record<Exclude<GeoffAction['type'], 'next-phase'>, GeoffGame['phase']>> = {
  join: 'setup',
  leave: 'setup',
  options: 'setup',
  draw: 'movement',
  move: 'movement',
  ram: 'movement',
  token: 'tokens',
  shoot: 'shooting',
  'hold-fire': 'shooting',
};

function newTurn(game: GeoffGame): GeoffGame {
  const finders = running(game).filter((vehicle) => vehicle.move === 'search');
  const vehicles = game.vehicles.map((vehicle) => ({
    ...vehicle,
    ...NEW_TURN,
    objectives: vehicle.objectives + Number(finders.includes(vehicle)),
  }));
  const found = finders.length > 0 ? `An objective for ${listed(finders.map(called))}. ` : '';
  const turn = game.turn + 1;
  return {
    ...game,
    phase: 'movement',
    turn,
    vehicles,
    draws: [],
    lastToShoot: null,
    news: `${found}Turn ${turn} begins.`,
  };
}

function nextPhase(game: GeoffGame): Outcome<GeoffGame> {
  const waiting = (count: number, job: string): Outcome<never> =>
    forbid('dice-cup', `${plural(count, 'vehicle')} must still ${job}.`);
  switch (game.phase) {
    case 'setup':
      if (game.warbands.length < 2) return refuse('A game needs at least two warbands.');
      return accept(newTurn({ ...game, vehicles: muster(game.warbands) }));
    case 'movement':
      if (yetToMove(game).length > 0) return waiting(yetToMove(game).length, 'move');
      return accept({ ...game, phase: 'tokens', mover: null, news: 'The war chiefs spend their tokens.' });
    case 'tokens':
      return accept({ ...game, phase: 'shooting', news: 'Shooting begins.' });
    case 'shooting':
      if (shootingOrder(game).length > 0) return waiting(shootingOrder(game).length, 'shoot or hold fire');
      return accept(newTurn(game));
  }
}

function act(game: GeoffGame, action: Extract<GeoffAction, { vehicle: number }>): Outcome<GeoffGame> {
  const [vehicle, target] = [action.vehicle, 'target' in action ? action.target : action.vehicle].map((wanted) =>
    running(game).find(({ id }) => id === wanted),
  );
  if (!vehicle || !target) return forbid('structure', 'That vehicle is out of the game.');
  switch (action.type) {
    case 'move':
      return move(game, vehicle, action.move);
    case 'ram':
      return ram(game, vehicle, target, action);
    case 'token':
      return spendToken(game, vehicle, action.use);
    case 'shoot':
      return shoot(game, vehicle, target, action);
    case 'hold-fire':
      return holdFire(game, vehicle);
  }
}

export function play(game: GeoffGame, action: GeoffAction): Outcome<GeoffGame> {
  if (action.type === 'next-phase') return nextPhase(game);
  const phase = PHASE_OF[action.type];
  if (phase !== game.phase) return forbid('turn-sequence', `That belongs to the ${phase} phase.`);
  switch (action.type) {
    case 'join':
      if (game.warbands.length === COLOURS.length)
        return refuse(`The tracker holds ${COLOURS.length} warbands at most.`);
      return accept({ ...game, warbands: [...game.warbands, action.warband] });
    case 'leave':
      return accept({ ...game, warbands: game.warbands.filter((_, band) => band !== action.band) });
    case 'options':
      return accept({ ...game, stress: action.stress, tokens: action.tokens });
    case 'draw':
      return draw(game, action.band);
    default:
      return act(game, action);
  }
}
