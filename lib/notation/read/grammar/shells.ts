/** Component armor and links: parts that are bought for other parts. */
import { accessories } from '@/lib/catalog';
import type { Cursor } from '../text/cursor';
import { itemLexicon, keywords } from '../text/lexicon';
import type { Production, ShellPhrase } from './phrases';
import type { Reference } from './pointers';
import { takeQuantity, takeTimes } from './quantity';
import { takeReferences, takeTargets } from './references';
import {
  EACH,
  inAnyOrder,
  OF,
  takeMaterial,
  takePoints,
  takeSize,
  takeWholeNumber,
  UNASSIGNED,
  WEAPONS,
} from './words';

export const SHELLS = itemLexicon(accessories.all.filter(({ hosts }) => hosts.includes('shell')));
const AROUND = keywords(
  'on|around|round|for|over|protecting|protects|protect|cover|surround|covering|covers|surrounding|surrounds|to protect|shields',
);
const TOGETHER = keywords('together');

const canBeCovered = ({ to }: Reference): boolean => to !== 'fitting' && to !== 'mount';

export const shell: Production = {
  needs: [SHELLS],
  fields: ['shell'],
  read(cursor, field) {
    void (cursor.word('in') || cursor.word('inside') || cursor.word('behind'));
    const said: Omit<ShellPhrase, 'kind' | 'item'> = { count: takeQuantity(cursor).count };
    const points = (): unknown =>
      said.points === undefined &&
      (said.points = cursor.maybeBracketed(
        (bracketed) => takePoints(cursor) ?? (bracketed ? takeWholeNumber(cursor) : undefined),
      ));
    const material = (): unknown =>
      !said.material && (said.material = cursor.maybeBracketed(() => takeMaterial(cursor))?.id);
    // Its size follows from what it covers.
    const size = (): unknown => cursor.maybeBracketed(() => takeSize(cursor));
    inAnyOrder(cursor, points, material, size, () => cursor.take(OF));
    const named = cursor.take(SHELLS);
    const item =
      named ?? (field === 'shell' && said.points !== undefined ? accessories.get('component-armor') : undefined);
    if (!item) return undefined;
    const targets = (): unknown => (said.targets = takeTargets(cursor, () => cursor.take(AROUND), canBeCovered));
    const unmarked = (): unknown =>
      field === 'shell' && !said.targets && (said.targets = takeReferences(cursor, false, canBeCovered));
    inAnyOrder(
      cursor,
      points,
      () => said.points === undefined && cursor.mark(':—') && points(),
      material,
      size,
      targets,
      unmarked,
      () => (said.each = cursor.take(EACH)),
      () => (said.together = cursor.take(TOGETHER)),
    );
    return (item.pricing ? said.points !== undefined : said.points === undefined) && { kind: 'shell', item, ...said };
  },
};

export const LINKS = itemLexicon(
  accessories.all.filter(({ hosts }) => hosts.includes('link')),
  (name) => [name, `panic button ${name}`, `weapon ${name}`, ...(name === 'Link' ? ['panic button'] : [])],
);
const JOINS = keywords(
  'for|to|on|between|connecting|connects|joining|joins|linking|tying|ties|firing|fires|to fire|across',
);

const canBeLinked = ({ to }: Reference): boolean => to === 'weapons' || to === 'fitting' || to === 'them';

/** The "MG" of "MG link", or "MG/RL". */
function takeNamesBefore(cursor: Cursor): Reference[] | undefined {
  const weapons = cursor.list(
    () => cursor.take(WEAPONS),
    () => cursor.mark('/') || cursor.word('to') || cursor.peek()?.hyphened,
  );
  return weapons.length > 0 ? weapons.map((weapon) => ({ to: 'weapons', weapon, plural: true })) : undefined;
}

export const link: Production = {
  needs: [LINKS],
  read(cursor) {
    const { count, determiner } = takeQuantity(cursor);
    const before = takeNamesBefore(cursor);
    const item = cursor.take(LINKS);
    const { plural } = cursor;
    if (!item || Number.isNaN(count)) return undefined;
    const times = count ?? takeTimes(cursor);
    const targets =
      before ??
      (cursor.bracketed(() => cursor.take(UNASSIGNED)) && []) ??
      takeTargets(cursor, () => cursor.take(JOINS), canBeLinked) ??
      cursor.attempt(() => (cursor.mark(':—'), takeReferences(cursor, false, ({ to }) => to === 'weapons')));
    cursor.take(TOGETHER);
    return {
      kind: 'link',
      item: item.id,
      count: times ?? (plural ? undefined : 1),
      another: determiner === 'another',
      targets,
    };
  },
};
