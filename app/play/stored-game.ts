import type { GameDefinition } from '@/app/_components/table/use-game-log';
import { vehicleOf, type Vehicle } from '@/lib/combat/vehicle';
import {
  actionSchema,
  GAME_FORMAT,
  NEW_GAME,
  reducerFor,
  upgradeActions,
  type Action,
  type Game,
} from '@/lib/play/game';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { Entrant } from './pinned';

/** A live sheet's game as this browser keeps it. */
export function storedGame(
  key: string,
  { design, rules }: Entrant,
): GameDefinition<Game, Action> & { vehicle: Vehicle } {
  const vehicle = vehicleOf(design, resolveRuleset({ rules }));
  return {
    key,
    vehicle,
    version: GAME_FORMAT,
    upgrade: upgradeActions,
    actionSchema,
    initial: NEW_GAME,
    reducer: reducerFor(vehicle),
  };
}
