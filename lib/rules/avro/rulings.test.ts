import { expect, test } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import { SECTIONS } from '@/lib/reference/sections';
import { car, cycle, trike } from '@/lib/reference/specimens';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { severitiesIn } from '@/lib/testing/text-tester';
import { avroRules } from '.';

const SIDE_GUNS = 'MG left, MG right';
const RADIALS = { tires: '4 HD radial tires' };

test.each([
  ['flamethrower-forward', 'a back mount', car('FT back'), ['note']],
  ['flamethrower-forward', 'a turret', car('FT in two-space turret'), ['note']],
  ['flamethrower-forward', 'two in front', car('2 light flamethrowers front'), ['warning', 'warning']],
  ['airdam-off-road', 'a road car', car('airdam'), ['note']],
  ['airdam-off-road', 'off-road tires', car('airdam', { tires: '4 off-road HD tires' }), ['warning']],
  [
    'laser-guidance',
    'a guiding laser',
    car('RL front w/10 laser-guided shots, targeting laser front w/laser guidance link'),
    ['note'],
  ],
  ['laser-guidance', 'a laser with no link', car('RL front w/10 laser-guided shots, light laser front'), ['warning']],
  ['proximity-fused', 'proximity mines', car('minedropper back w/10 proximity fuse shots'), []],
  ['radial-hc', 'a reversed trike', trike('', { body: 'Reversed heavy trike', tires: '3 HD radial tires' }), ['note']],
  ['radial-hc', 'HC 4 without radials', car('active suspension'), []],
  ['radial-hc', 'radials offset by front guards', car('2 10-pt. wheelguards front', RADIALS), []],
  ['trike-smart-link', 'front with left', trike('MG front, MG left, link (all weapons)'), ['warning']],
  ['trike-smart-link', 'right with back', trike('MG right, MG back, link (all weapons)'), ['warning']],
  ['trike-smart-link', 'front with a turret', trike('MG front, MG in turret, link (all weapons)'), ['warning']],
  ['trike-smart-link', 'three sides, once', trike(`MG front, ${SIDE_GUNS}, link (all weapons)`), ['warning']],
  ['trike-smart-link', 'one side', trike('2 MGs left, link (all weapons)'), []],
  ['trike-smart-link', 'droppers', trike('SD left, SD back, link (all weapons)'), []],
  [
    'trike-smart-link',
    'a smart link too',
    trike('MG front, MG left, link (all weapons), smart link (all weapons)'),
    [],
  ],
  [
    'trike-computer',
    'front with left',
    trike('MG front, MG left, smart link (all weapons)', { crew: 'cyclist w/SWC' }),
    ['warning'],
  ],
  ['trike-smart-link', 'no link', trike(SIDE_GUNS), []],
  ['trike-smart-link', 'unlike weapons', trike('MG left, RL right, link (all weapons)'), []],
  ['trike-smart-link', 'a car', car(`${SIDE_GUNS}, link (all weapons)`), []],
  [
    'trike-computer',
    'a hi-res one',
    trike(`${SIDE_GUNS}, smart link (all weapons)`, { crew: 'cyclist w/HRSWC' }),
    ['warning'],
  ],
  ['trike-computer', 'a single gun', trike('MG front', { crew: 'cyclist w/SWC' }), []],
  ['destroying-wheels', 'a spikedropper', car('spikedropper back'), ['note']],
  ['foam', 'a grenade', car('', { crew: 'driver w/foam grenade' }), ['note']],
  ['foam', 'a pedestrian’s discharger', car('', { crew: 'driver w/pedestrian foam discharger' }), ['note']],
  ['foam', 'foam rockets', car('RL front w/10 foam shots'), ['note']],
  ['tires-and-mines', 'two droppers, noted once', car('minedropper back, minedropper left'), ['note']],
  ['shooting-mines', 'a mine-flinger', car('mine-flinger front'), ['note']],
  ['radio-detonator', 'the vehicle’s sender', car('radio detonator sender'), ['note']],
  ['two-hand-weapons', 'a gun for each of two people', car('gunner w/light pistol', { crew: 'driver w/SMG' }), []],
  ['leaning-out', 'a cyclist, who has no window', cycle('', { crew: 'cyclist w/SMG' }), []],
])('%s: %s', (rule, _, text, severities) => {
  expect(severitiesIn(rule, text)).toEqual(severities);
});

test.each(avroRules.map(({ id }) => id))('%s is silent with the pack off', (id) => {
  const example = SECTIONS.flatMap(({ entries }) => entries).find((entry) => entry.id === id)?.example;
  expect(severitiesIn(id, example?.triggers ?? '', { rules: 'pyramid' })).toEqual([]);
});

test('a cycle’s airdam is an error with the pack off too', () => {
  expect(severitiesIn('cycle-airdam', cycle('airdam'), { rules: 'pyramid' })).toEqual(['error']);
});

test('a design that no ruling concerns gets no note', () => {
  expect(checkText(car('MG front'), resolveRuleset())).toMatchObject([{ findings: [] }]);
});

test.each(['radio detonator sender', 'gunner w/radio detonator control'])('%s weighs 2 lb', (equipment) => {
  const [report] = checkText(car(equipment), resolveRuleset({ rules: 'avro-duel' }));
  expect(report?.ledger.filter(({ part }) => /detonator/i.test(part))).toMatchObject([{ weight: 2 }]);
});
