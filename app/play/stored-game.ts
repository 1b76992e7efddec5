import type { GameDefinition } from '@/app/_components/table/use-game-log';
import { vehicleOf, type CombatVehicle } from '@/lib/combat/vehicle';
import {
  actionSchema,
  GAME_FORMAT,
  NEW_GAME,
  reducerFor,
  upgradeActions,
  type PlayAction,
  type Game,
} from '@/lib/play/game';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { PinnedDesign } from './pinned';

/** A live sheet's game as this browser keeps it. */
export function storedGame(
  key: string,
  { design, rules }: PinnedDesign,
): GameDefinition<Game, PlayAction> & { vehicle: CombatVehicle } {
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
