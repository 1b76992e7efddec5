/** Two simple drivers, which the duellist is measured against. */
import { planVolley } from '@/lib/combat/volleys';
import type { Driver, Field } from '../field';
import { bearing } from '../geometry';
import { afterMove } from '../movement';
import { meanDamageOf, shotsAt } from './gunnery';
import { nearestFoe } from './picture';
import { wallDanger, waypoint } from './prospects';

function anyOf<Choice>({ throwDie }: Field, choices: readonly Choice[]): Choice | undefined {
  return choices.length > 0 ? choices[throwDie(choices.length) - 1] : undefined;
}

/** Any legal speed, move and shot. */
export function randomDriver(): Driver {
  return {
    speed: (field, _, least, most) => least + 2.5 * (field.throwDie((most - least) / 2.5 + 1) - 1),
    steer: (field, _, moves) => anyOf(field, moves),
    fire(field, self) {
      const foe = nearestFoe(field, self);
      return foe && anyOf(field, shotsAt(field, self, foe));
    },
  };
}

const CHARGING_SPEED = 40;

/** Straight at the nearest foe, by bends that risk nothing and keep it off the walls, firing its best whenever that can hit. */
export function chargingDriver(): Driver {
  return {
    speed(field, { box, sheet }) {
      if (sheet.speed < 0) return 0;
      return sheet.speed === 0 && wallDanger(field, box, box.heading, 5) > 0.2 ? -5 : CHARGING_SPEED;
    },
    steer(field, self, moves) {
      const foe = nearestFoe(field, self);
      if (!foe) return undefined;
      const goal = waypoint(field, self.box, foe.box);
      const cost = (move: (typeof moves)[number]): number => {
        const box = afterMove(self, move);
        return (
          Math.abs(bearing(box, goal)) + 400 * wallDanger(field, box, box.heading, self.sheet.speed) + move.difficulty
        );
      };
      return moves
        .filter(({ chanceOfLoss }) => chanceOfLoss === 0)
        .reduce((best, move) => (cost(move) < cost(best) ? move : best));
    },
    fire(field, self) {
      const foe = nearestFoe(field, self);
      const shots = (foe ? shotsAt(field, self, foe) : []).map((shot) => ({
        shot,
        mean: meanDamageOf(planVolley(self, shot.order)),
      }));
      return shots.filter(({ mean }) => mean > 0).sort((a, b) => b.mean - a.mean)[0]?.shot;
    },
  };
}
