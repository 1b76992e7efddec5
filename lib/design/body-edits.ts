/** Changes of body and of units as a designer means them: nothing is lost, and nothing essential is missing. */
import { bodies, fitsBody, plants, traitsOfBody, type Body } from '@/lib/catalog';
import { addUnit, chassisSuits, clone, suspensionSuits, type Permit } from './edits';
import { berthOf, bodyOf, unitAt } from './queries';
import type { Design, RebodyMove, Unit, UnitShelf } from './shape';
import { isValueSlot, moveOf, recordMoves, setValueIn, takeBack, valueIn } from './shelf/moves';
import { fitSemiWheels, refit, type Refit } from './shelf/refit';

function emptyShelf(draft: Design, unit: Unit, canMove: Refit['canMove']): UnitShelf {
  const excused: string[] = [];
  const note: Permit = (fault) => {
    excused.push(fault);
    return false;
  };
  const copy = clone(draft);
  refit({ draft: copy, unit: unitAt(copy, draft.units.indexOf(unit)), may: note, canMove }, unit.body);
  return { berth: berthOf(draft, unit), home: unit.body, excused, moves: [] };
}

function suits(body: Body, { slot, own }: RebodyMove): boolean {
  if (!own) return false;
  if (slot === 'chassis') return chassisSuits(body, own);
  if (slot === 'suspension') return suspensionSuits(body, own);
  const { towed, wheelLayouts } = traitsOfBody(body);
  if (slot === 'power') return !towed && !!own.plant && fitsBody(plants.get(own.plant.item), body);
  return (
    slot === 'wheels' && wheelLayouts.some((layout) => layout.join() === own.map(({ position }) => position).join())
  );
}

/** A spare that suits the body changes places with what does not. */
function swapSpares(unit: Unit, body: Body, spares: readonly RebodyMove[], may: Permit): RebodyMove[] {
  return spares.map((spare) => {
    if (!isValueSlot(spare.slot)) return spare;
    const fitted = moveOf(spare.slot, valueIn(unit, spare.slot));
    if (suits(body, fitted) || !suits(body, spare) || !may(spare.slot)) return spare;
    setValueIn(unit, spare.slot, spare.own);
    return fitted;
  });
}

/**
 * Takes everything off the shelf, and then shelves what the new body cannot carry. So the result does not depend on
 * the bodies tried on the way, and a return to the first restores the design.
 */
export function changeBody(draft: Design, unit: Unit, bodyId: string, canMove: Refit['canMove'] = () => true): void {
  if (bodyId === unit.body) return;
  const berth = berthOf(draft, unit);
  const shelf = draft.shelf?.find((each) => each.berth === berth) ?? emptyShelf(draft, unit, canMove);
  const { home, excused } = shelf;
  const may: Permit = (fault) => !excused.includes(fault) || (bodyId !== home && !fault.startsWith('+'));
  const spares = swapSpares(unit, bodies.get(bodyId), takeBack(draft, unit, shelf.moves), may);
  const job = { draft, unit, may, from: bodies.get(home), canMove };
  const moves = [...recordMoves(draft, unit, () => refit(job, bodyId)), ...spares];

  const others = draft.shelf?.filter((each) => each !== shelf) ?? [];
  const isNeeded = moves.length > 0 || (excused.length > 0 && bodyId !== home);
  draft.shelf = isNeeded ? [...others, { ...shelf, moves }] : others;
  if (draft.shelf.length === 0) delete draft.shelf;
}

export function attachUnit(draft: Design, bodyId: string): void {
  const unit = addUnit(draft, bodyId);
  if (bodyOf(unit).family === 'semi-trailer') fitSemiWheels(draft, unit);
}
