import { accessories } from '@/lib/catalog';
import { Cursor } from '../cursor';
import type { ShellTarget } from '../draft';
import { itemLexicon, keywords } from '../lexicon';
import { EACH, ROLE_WORDS, takeMaterial, takeOrdinal, takePoints, THE } from './common';
import type { Production } from './production';
import { PLANT_NOUN, TANK_NOUN } from './running-gear';
import { takeSelector } from './selectors';
import { WEAPONS } from './weapons';

const SHELLS = itemLexicon(accessories.all.filter(({ hosts }) => hosts.includes('shell')));
const AROUND = keywords('on|around|for|over|protecting|covering');
const CREW = keywords('crew');
const GROUP = keywords('pair|group|set|both');
const TOGETHER = keywords('together');

function takeTarget(cursor: Cursor): ShellTarget | undefined {
  const selector = takeSelector(cursor);
  if (selector) return { type: 'selector', selector };
  cursor.take(THE);
  if (cursor.take(TANK_NOUN)) return { type: 'tank' };
  if (cursor.take(PLANT_NOUN)) return { type: 'plant' };
  if (cursor.take(CREW)) return { type: 'whole-crew' };
  const role = cursor.take(ROLE_WORDS);
  return role && { type: 'role', role, ordinal: takeOrdinal(cursor) };
}

/** Component armor or an insulator, on what it names or else on the clause's subject. */
export const shell: Production = (cursor, { subject, unit }) => {
  const early = takePoints(cursor);
  const material = takeMaterial(cursor)?.id ?? 'plastic';
  const item = cursor.take(SHELLS);
  if (!item) return undefined;
  const late =
    early ?? cursor.attempt(() => cursor.mark(':') && takePoints(cursor)) ?? cursor.bracketed(() => takePoints(cursor));
  const points = item.pricing ? late : 0;
  if (points === undefined) return undefined;
  cursor.take(EACH);

  const onGroup = cursor.attempt(
    () => cursor.take(AROUND) && (cursor.take(THE), cursor.take(GROUP)) && !cursor.sees(WEAPONS),
  );
  const named = onGroup
    ? undefined
    : cursor.maybeBracketed((bracketed) => {
        if (!cursor.take(AROUND) && !bracketed) return undefined;
        const targets = cursor.list(
          () => takeTarget(cursor),
          () => cursor.joiner(bracketed ? ',;' : ''),
        );
        return targets.length > 0 && targets;
      });
  const together = !!onGroup || !!cursor.take(TOGETHER);
  const own =
    subject?.type === 'plant'
      ? { type: subject.type }
      : subject?.type === 'mount' || subject?.type === 'fitting'
        ? undefined
        : subject;
  const targets = named ?? (own && [own]);
  return targets && ((span) => unit.shells.push({ span, item: item.id, points, material, targets, together }));
};
