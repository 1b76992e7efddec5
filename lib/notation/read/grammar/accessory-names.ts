import { accessories } from '@/lib/catalog';
import { itemLexicon } from '../lexicon';

const FITTED = accessories.all.filter(({ hosts }) =>
  hosts.some((host) => host !== 'link' && host !== 'wheel' && host !== 'shell'),
);

export const ACCESSORIES = itemLexicon(FITTED, (name, { category }) =>
  category === 'weapon modification' ? [name, name.replace(/ Laser$/, ' beam')] : [name],
);
