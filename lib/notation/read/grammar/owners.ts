/** The words after an accessory that say whose it is. */
import type { Cursor } from '../cursor';
import { headcount, weaponCount, type PersonDraft, type UnitDraft, type WeaponDraft } from '../draft';
import { keywords } from '../lexicon';
import { EACH, ROLE_WORDS, THE } from './common';
import { crewAsOne, groupsNamed } from './mentions';
import { takeSelector } from './selectors';

export interface Owners<Owner> {
  readonly owners: Owner[];
  /** How many people or weapons that is. */
  readonly size: number;
  /** Whether the accessory's count is for each of them. */
  readonly each: boolean;
}

const FOR = keywords('for');
const PER = keywords('per|for each|for every|on each');
const BOTH = keywords('both|all');
const CREW = keywords('crew|crew member|crewman|crewmen|person|of them');

function takePeople(cursor: Cursor, unit: UnitDraft): PersonDraft[] | undefined {
  const both = cursor.take(BOTH);
  cursor.take(THE);
  const role = cursor.take(ROLE_WORDS);
  if (!role) return cursor.take(CREW) || both ? crewAsOne(unit) : undefined;
  const people = unit.crew.filter((person) => person.role === role);
  return people.length === 0 ? undefined : cursor.plural ? people : people.slice(-1);
}

/** "(gunner)", "for the driver and gunner" or "for both crew". */
export function takeCrewOwners(cursor: Cursor, unit: UnitDraft): Owners<PersonDraft> | undefined {
  return cursor.maybeBracketed((bracketed) => {
    const each = !!cursor.take(PER);
    if (!each && !cursor.take(FOR) && !bracketed) return undefined;
    const people = cursor.list(
      () => takePeople(cursor, unit),
      () => cursor.joiner(bracketed ? ',/' : '/'),
    );
    const owners = [...new Set(people.flat())];
    return owners.length > 0 && { owners, size: headcount(owners), each };
  });
}

/** "for the MGs", "for each RR" or "per MG". Some of a group cannot be told from the rest, and are no owners. */
export function takeWeaponOwners(cursor: Cursor, unit: UnitDraft): Owners<WeaponDraft> | undefined {
  return cursor.attempt(() => {
    const per = cursor.take(PER);
    const selector = (per || cursor.take(FOR)) && takeSelector(cursor);
    if (!selector) return undefined;
    const each = !!(per ?? cursor.take(EACH));
    const owners = groupsNamed(unit, selector);
    const size = weaponCount(owners);
    return size > 0 && size === (selector.count ?? (selector.all || each ? size : 1)) && { owners, size, each };
  });
}
