/** The words of a printed option. */
import { Cursor, Stream } from '../text/cursor';
import { meanings } from '../text/lexicon';
import type { Token } from '../text/tokens';
import { armorHeading, figureThenSide } from './armor';
import { LABELS, takeAbsent } from './labels';
import type { Absent, ArmorPhrase, LabelSubject, Production } from './phrases';
import { takeFacing } from './places';
import { chassis, plant, suspension } from './running-gear';
import { tireGroup } from './wheels';
import { ARMOR, THE } from './words';

export const CHANGE_VERBS = meanings({
  add: 'add|adds|adding|install|mount|fit|use',
  remove: 'remove|removes|removing|drop|delete|lose|subtract|omit|take out|take off|ditch|strip|without|minus',
  replace:
    'replace|replaces|replacing|swap|swap out|trade|trade in|exchange|change|convert|upgrade|downgrade|switch|increase|reduce|lower|raise',
  substitute: 'substitute',
  same: 'same as above|as above|same|identical|same but|as above but|same as above but|same as above except|as above except',
});

/** What an option takes off. A `slot` is what a unit has one of, named so that another can take its place. */
export type Removal =
  | Absent
  | { readonly to: 'points'; readonly phrase: ArmorPhrase }
  | { readonly to: 'slot'; readonly field: LabelSubject; readonly sides?: ArmorPhrase['sides'] };

const SLOTS: readonly (readonly [Production, LabelSubject])[] = [
  [chassis, 'chassis'],
  [suspension, 'suspension'],
  [plant, 'plant'],
  [tireGroup, 'tires'],
];

function takeArmor(cursor: Cursor): Removal | undefined {
  const phrase =
    cursor.attempt(() => figureThenSide.read(cursor, undefined)) ??
    cursor.attempt(() => armorHeading.read(cursor, undefined));
  if (phrase?.kind === 'armor')
    return (phrase.figures ?? phrase.total) ? { to: 'points', phrase } : { to: 'slot', field: 'armor' };
  const side = cursor.followedBy(
    () => (cursor.take(THE), takeFacing(cursor)),
    () => cursor.take(ARMOR),
  );
  return side && { to: 'slot', field: 'armor', sides: [side] };
}

function takeRemoval(cursor: Cursor): Removal | undefined {
  const readers: (() => Removal | undefined)[] = [
    () => takeArmor(cursor),
    ...SLOTS.map(
      ([production, field]) =>
        (): Removal | undefined =>
          production.read(cursor, undefined) ? { to: 'slot', field } : undefined,
    ),
    () => {
      cursor.take(THE);
      const field = cursor.takeWhole(LABELS, (name) => SLOTS.some(([, slot]) => slot === name));
      return field && { to: 'slot', field };
    },
    () => takeAbsent(cursor),
    () => ((cursor.take(THE) ?? cursor.word('all')) ? takeAbsent(cursor) : undefined),
  ];
  const from = cursor.at;
  let best: { removal: Removal; end: number } | undefined;
  for (const read of readers) {
    cursor.at = from;
    const removal = read();
    if (removal && cursor.at > (best?.end ?? from)) best = { removal, end: cursor.at };
  }
  cursor.at = best?.end ?? from;
  return best?.removal;
}

/** "one MG and the link", read whole or not at all. */
export function parseRemovals(tokens: readonly Token[]): Removal[] | undefined {
  const cursor = new Cursor(new Stream(tokens), 0);
  cursor.word('and');
  const removals = cursor.list(
    () => takeRemoval(cursor),
    () => cursor.joiner('/'),
  );
  return cursor.peek() || removals.length === 0 ? undefined : removals;
}
