import { accessories } from '@/lib/catalog';
import { spoken } from '../../write/words';
import { isAdrift, type Draft } from '../draft';
import { itemLexicon, keywords, meanings } from '../lexicon';
import { takeCount } from './common';
import type { Production } from './production';
import { takeSelectors, takeServed } from './selectors';
import { newWeaponDraft } from './weapons';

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

/** In "smokescreen linked to oil jet rear" the oil jet is listed nowhere else, and the side is that of both. */
export function addWeaponsNamedOnlyInLinks({ links, units, assumptions }: Draft): void {
  for (const { from, selectors, span } of links) {
    const unit = from && units.find(({ weapons }) => weapons.includes(from));
    for (const selector of unit ? selectors : []) {
      const { weapon, side, count, all, mountKind } = selector;
      const listed = units.some(({ weapons }) => weapons.some((group) => group.weapon === weapon));
      if (!from || !weapon || listed || mountKind || (all && !count)) continue;
      if (side && isAdrift(from)) from.places = [{ side }];
      const place = side ? { places: [{ side }] } : { places: from.places, mounts: from.mounts };
      unit?.weapons.push({ ...newWeaponDraft(weapon, span), count, ...place });
      selector.all = true;
      assumptions.push(`The ${spoken(weapon.name)} is named only in a link, and is read as fitted.`);
    }
  }
}
