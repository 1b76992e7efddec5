import { accessories, FACINGS } from '@/lib/catalog';
import { countOf, layerPoints, traitsOf } from '@/lib/design/queries';
import type { Shell, Unit } from '@/lib/design/schema';
import type { References } from './references';
import { materialWord, ordinal, spoken, words } from './words';

export function armorText(unit: Unit): string {
  const { plastic, metal, points } = unit.armor;
  const [hasPlastic, hasMetal] = [layerPoints(unit, 'plastic') > 0, layerPoints(unit, 'metal') > 0];
  const plasticWord = plastic === 'plastic' && !hasMetal ? '' : materialWord(plastic);
  const type = !hasMetal ? plasticWord : hasPlastic ? `${materialWord(metal)}/${plasticWord}` : materialWord(metal);
  const sides = FACINGS.filter(
    (facing) => traitsOf(unit).facings.includes(facing) || points[facing].plastic + points[facing].metal > 0,
  ).map((facing) => {
    const layers = [
      ...(hasMetal ? [points[facing].metal] : []),
      ...(hasPlastic || !hasMetal ? [points[facing].plastic] : []),
    ];
    return facing.charAt(0).toUpperCase() + layers.join('/');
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
