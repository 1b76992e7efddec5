import { accessories, armorTypes, fitsBody, weapons, type Accessory } from '@/lib/catalog';
import { bodyOf, materialOf, ownMaterials } from '@/lib/design/queries';
import type { CustomPart, Fitting, Unit, Link } from '@/lib/design/schema';
import { isBooster } from '@/lib/stats/fittings';
import { tireText } from './wheels';
import { materialWord, spoken, words } from './words';

/** How one part of a stat block names weapons that are described in another. */
export interface References {
  /** As in "2 MGs front" or "RL back #2". Ids that are not weapons' are passed over. */
  weapons(ids: readonly string[]): string[];
  /** Links written as "2 linked MGs", by the first weapon of the group. */
  readonly inlineLinks: ReadonlyMap<string, Link>;
}

/** Other wordings, for names that would be read as something else. */
const WORDINGS: Readonly<Record<string, string>> = {
  'carbon-aluminum-frame': 'CA frame',
  'sloped-armor': 'sloping',
  stealth: 'car stealth',
  turbocharger: 'car turbocharger',
  'infrared-laser': 'infrared beam',
  'pulse-laser': 'pulse beam',
  'blue-green-laser': 'blue-green beam',
  'tight-beam-sonic-cannon': 'tight beam',
  'metal-airfoil-spoiler': 'airfoil spoiler',
  'metal-airfoil-airdam': 'airfoil airdam',
};

function materialText(unit: Unit, item: Accessory, fitting: Fitting): string {
  if (!item.material) return '';
  const material = materialOf(unit, fitting);
  // "Metal spoiler" alone can also mean the Catalog From Hell's lighter one.
  if (item.airfoil && item.material === 'any' && armorTypes.get(material).layer === 'metal')
    return `Classic ${materialWord(material)}`;
  const obvious = item.material !== 'metal' && material === 'plastic' && ownMaterials(unit).join() === 'plastic';
  return obvious ? '' : materialWord(material);
}

function fittingText(unit: Unit, fitting: Fitting, refer?: References): string {
  const item = accessories.get(fitting.item);
  const { count, points, side, tire, boughtFor } = fitting;
  if (tire) return words(count > 1 && count, 'spare', tireText(tire, count));
  const name =
    (item.id === 'turbocharger' && fitsBody(item, bodyOf(unit)) ? undefined : WORDINGS[item.id]) ??
    (item.group === 'computer' ? item.abbr : undefined) ??
    spoken(item.name);
  const served = refer?.weapons(fitting.weapons ?? []) ?? [];
  const bought = boughtFor && spoken((item.boughtFor === 'weapon' ? weapons : accessories).get(boughtFor).name);
  return words(
    isBooster(item) ? `${count * item.weight} lbs. of` : count > 1 && count,
    item.pricing?.by === 'points' && (points || item.cost === 0) && `${points ?? 0}-pt.`,
    (points !== 0 || item.cost === 0 || fitting.material) && materialText(unit, item, fitting),
    count > 1 && /[^s]$/.test(name) && !item.per
      ? `${name.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=x|ch)$/, 'e')}s`
      : name,
    side,
    bought && `for ${bought}`,
    served.length > 0 && `(for ${served.join(', ')})`,
  );
}

/** A second of what a carrier has but one of is "another", as the reader would take it for the first. */
export function fittingTexts(unit: Unit, fittings: readonly Fitting[], refer?: References): string[] {
  return fittings.map((fitting, at) => {
    const isSecond =
      accessories.get(fitting.item).max === 1 &&
      fittings.findIndex(({ item, side }) => item === fitting.item && side === fitting.side) < at;
    return words(isSecond && 'another', fittingText(unit, fitting, refer));
  });
}

export function customPartText({ name, cost, weight, spaces, dp, side }: CustomPart): string {
  const title = name.replace(/\s+/g, ' ').replace(/["“”]/g, '’');
  return words(
    'custom',
    side ? 'weapon' : 'part',
    `"${title}"`,
    side,
    `($${cost}, ${weight} lbs., ${spaces} spaces, ${dp} DP)`,
  );
}
