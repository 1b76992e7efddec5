import { accessories } from '@/lib/catalog';
import { itemLexicon, keywords, meanings } from '../lexicon';
import { takeCount } from './common';
import type { Production } from './production';
import { takeSelectors, takeServed } from './selectors';

const LINKS = itemLexicon(accessories.all.filter(({ hosts }) => hosts.includes('link')));
const LINKED = meanings({ link: 'linked', 'smart-link': 'smart-linked' });

const TO = keywords('to|with');

export const ownLink: Production = (cursor, state) => {
  const count = takeCount(cursor) ?? 1;
  const item = cursor.take(LINKS);
  if (!item) return undefined;
  const selectors = takeServed(cursor) ?? cursor.attempt(() => cursor.mark(':') && takeSelectors(cursor, false));
  const { subject } = state;
  return (span) => {
    const from = !selectors && subject?.type === 'weapon' ? subject : undefined;
    for (let made = 0; made < count; made += 1)
      state.draft.links.push({ span, item: item.id, selectors: selectors ?? [], from });
  };
};

/** "MD back linked to the VMGs". */
export const linkedTo: Production = (cursor, { subject, unit, draft }) => {
  const from = subject?.type === 'weapon' ? subject : unit.weapons.at(-1);
  const item = cursor.take(LINKED);
  const selectors = from && item && cursor.take(TO) && takeSelectors(cursor, false);
  return selectors && item ? (span) => draft.links.push({ span, item, selectors, from }) : undefined;
};
