import { accessories, ARMOR_LOCATIONS, armorLocationsOf, isBed, locationLetters } from '@/lib/catalog';
import { bodyOf, countOf, layerPoints, layersAt } from '@/lib/design/queries';
import type { Shell, Unit } from '@/lib/design/schema';
import type { References } from './fittings';
import { materialWord, ordinal, spoken, words } from './words';

export function armorText(unit: Unit): string {
  const { plastic, metal } = unit.armor;
  const [hasPlastic, hasMetal] = [layerPoints(unit, 'plastic') > 0, layerPoints(unit, 'metal') > 0];
  const plasticWord = plastic === 'plastic' && !hasMetal ? '' : materialWord(plastic);
  const type = !hasMetal ? plasticWord : hasPlastic ? `${materialWord(metal)}/${plasticWord}` : materialWord(metal);
  const body = bodyOf(unit);
  const own = armorLocationsOf(body);
  const stray = ARMOR_LOCATIONS.filter(
    (location) => !own.includes(location) && layersAt(unit, location).plastic + layersAt(unit, location).metal > 0,
  );
  const sides = [...own, ...stray].map((location) => {
    const points = layersAt(unit, location);
    const layers = [...(hasMetal ? [points.metal] : []), ...(hasPlastic || !hasMetal ? [points.plastic] : [])];
    return locationLetters(body, location) + (isBed(location) ? ' ' : '') + layers.join('/');
  });
  return `${words(countOf(unit, 'sloped-armor') === 1 && 'sloped', type, 'armor')}: ${sides.join(', ')}`;
}

export function shellText(unit: Unit, shell: Shell, refer: References): string {
  const item = accessories.get(shell.item);
  const people = unit.crew
    .filter(({ id }) => shell.covers.includes(id))
    .map((person) => {
      const peers = unit.crew.filter(({ role }) => role === person.role);
      return words(person.role, ordinal(person, peers));
    });
  const targets = [
    ...shell.covers.filter((id) => id === 'plant' || id === 'tank'),
    ...people,
    ...refer.weapons(shell.covers),
  ];
  const what = item.pricing
    ? words(`${shell.points}-pt.`, shell.material !== 'plastic' && materialWord(shell.material), 'CA')
    : spoken(item.name);
  return words(what, 'on', targets.join(' and '), shell.covers.length > 1 && 'together');
}
