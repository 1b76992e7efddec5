/** Records what a refit does to a unit as moves, and takes such moves back around whatever was edited since. */
import { ARMOR_LOCATIONS, type ArmorLocation } from '@/lib/catalog';
import { clone } from '../edits';
import { keepUnchanged } from '../keep-unchanged';
import type { Design, Layers, RebodyMove, Unit } from '../shape';

const VALUE_SLOTS = ['chassis', 'suspension', 'power', 'wheels', ...ARMOR_LOCATIONS] as const;
const UNIT_LISTS = ['crew', 'mounts', 'weapons', 'fittings', 'shells'] as const;

type ValueSlot = (typeof VALUE_SLOTS)[number];
type ListSlot = Exclude<RebodyMove['slot'], ValueSlot>;
type Part = Record<string, unknown>;

function isEqual(one: unknown, other: unknown): boolean {
  return keepUnchanged(one, other) === one;
}

export function isValueSlot(slot: RebodyMove['slot']): slot is ValueSlot {
  return VALUE_SLOTS.some((each) => each === slot);
}

export function isArmorSlot(slot: RebodyMove['slot']): slot is ArmorLocation {
  return ARMOR_LOCATIONS.some((each) => each === slot);
}

export function valueIn(unit: Unit, slot: ValueSlot): unknown {
  if (isArmorSlot(slot)) return unit.armor.points[slot];
  return slot === 'power' ? { plant: unit.plant, tank: unit.tank } : unit[slot];
}

export function setValueIn(unit: Unit, slot: ValueSlot, value: unknown): void {
  const points: Partial<Record<ArmorLocation, Layers>> = unit.armor.points;
  if (!isArmorSlot(slot)) Object.assign(unit, slot === 'power' ? value : { [slot]: value });
  else if (value) points[slot] = value as Layers;
  else delete points[slot];
}

function listIn(design: Design, unit: Unit, slot: ListSlot): Part[] {
  return slot === 'links' || slot === 'units' ? design[slot] : unit[slot];
}

/** Leaves out what is absent, as storage would. */
export function moveOf(slot: RebodyMove['slot'], own: unknown, standIn?: unknown, index?: number): RebodyMove {
  return JSON.parse(JSON.stringify({ slot, own, standIn, index }));
}

/** Runs `refit` on the draft, and gives what it did. */
export function recordMoves(draft: Design, unit: Unit, refit: () => void): RebodyMove[] {
  const values = VALUE_SLOTS.map((slot) => [slot, clone(valueIn(unit, slot))] as const);
  // Another unit's parts can refer to this one's weapons.
  const lists = [
    ...draft.units.flatMap((owner) => UNIT_LISTS.map((slot) => [owner, slot] as const)),
    ...(['links', 'units'] as const).map((slot) => [unit, slot] as const),
  ].map(([owner, slot]) => ({
    owner,
    slot,
    before: new Map(listIn(draft, owner, slot).map((part) => [part, clone(part)])),
  }));
  refit();

  const moves = values
    .filter(([slot, own]) => !isEqual(own, valueIn(unit, slot)))
    .map(([slot, own]) => moveOf(slot, own, valueIn(unit, slot)));
  for (const { owner, slot, before } of lists) {
    const after = listIn(draft, owner, slot);
    for (const part of after) if (!before.has(part)) moves.push(moveOf(slot, undefined, part));
    for (const [index, [part, own]] of [...before].entries()) {
      if (!after.includes(part)) moves.push(moveOf(slot, own, undefined, index));
      else if (slot !== 'units' && !isEqual(own, part)) moves.push(moveOf(slot, own, part, index));
    }
  }
  return moves;
}

/** A part that was altered gets back each field that has not been edited since. */
function restoreFields(draft: Design, slot: ListSlot, own: Part, standIn: Part, index: number): void {
  const isStandIn = (part?: Part): boolean => ('id' in standIn ? part?.id === standIn.id : isEqual(part, standIn));
  const lists = draft.units.map((owner) => listIn(draft, owner, slot));
  const part = lists.map((list) => list[index]).find(isStandIn) ?? lists.flat().find(isStandIn);
  if (part) for (const key in own) if (isEqual(part[key], standIn[key])) part[key] = own[key];
}

/** A stand-in that was edited is the designer's own by now, and stays. What it displaced is given back as a spare. */
export function takeBack(draft: Design, unit: Unit, moves: readonly RebodyMove[]): RebodyMove[] {
  const spares: RebodyMove[] = [];
  for (const { slot, own, standIn, index = 0 } of moves) {
    if (isValueSlot(slot)) {
      if (isEqual(valueIn(unit, slot), standIn)) setValueIn(unit, slot, own);
      else if (own) spares.push(moveOf(slot, own));
      continue;
    }
    const list = listIn(draft, unit, slot);
    if (own && standIn) restoreFields(draft, slot, own as Part, standIn as Part, index);
    else if (own) list.splice(index, 0, own as Part);
    else {
      const added = list.findLastIndex((part) => isEqual(part, standIn));
      if (added >= 0) list.splice(added, 1);
    }
  }
  return spares;
}
