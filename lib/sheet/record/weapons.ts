import { accessories, ammoFor, weapons } from '@/lib/catalog';
import { bodyOf, isSidecar, loadsOf, weaponsOf } from '@/lib/design/queries';
import type { Design, Load, MountedWeapon, Unit } from '@/lib/design/schema';
import { fittingName } from '@/lib/stats/fittings';
import { shotOf } from '@/lib/stats/shots';
import { loadName, placeName } from '@/lib/stats/weapons';
import { padded, row } from '../blocks';
import { omission, type FlowEntry, type FlowSection } from '../page/flow';
import { apart, line, paragraph, stack, tabbed } from '../page/type';
import type { Block } from '../primitives';
import { ticks } from './ticks';

const INDENT = 13;
/** Printed under one weapon. */
const MOST_LOADS = 50;
const HARMS = { 'tires-and-people': 'tires and people only', people: 'people only' } as const;

/** Weapons by their numbers on the sheet, as in "#1 MG + #2 MG". */
export function weaponNames(design: Design, ids: readonly string[]): string {
  const named = weaponsOf(design).flatMap(({ id, item }, index) => {
    const { abbr, name } = weapons.get(item);
    return ids.includes(id) ? [`#${index + 1} ${abbr ?? name}`] : [];
  });
  return named.join(' + ') || 'no weapon';
}

/** The numbers of weapons that the diagram could not tell apart by name. */
export function twinNumbers(design: Design): Map<string, number> {
  const all = weaponsOf(design);
  const hasTwin = (weapon: MountedWeapon): boolean =>
    all.some((other) => other !== weapon && other.item === weapon.item);
  return new Map(all.flatMap((weapon, index) => (hasTwin(weapon) ? [[weapon.id, index + 1] as const] : [])));
}

function effects(weapon: MountedWeapon, load?: Load): string[] {
  const { damage, fireModifier, burnDuration = 0 } = shotOf(weapon, load);
  return [
    ...(damage ? [`damage ${damage}`] : []),
    ...(fireModifier ? [`fire modifier ${fireModifier}, burn ${burnDuration}`] : []),
  ];
}

/** The marks go beside the words if there is room, and under them if not. */
function withShots(words: string, shots: number, width: number): Block {
  const [text, marks] = [paragraph(words, width, 8.5), ticks(shots, width, 'round')];
  return text.width + marks.width + 6 <= width ? apart(text, marks, width) : stack([text, marks]);
}

function loadBlock(weapon: MountedWeapon, load: Load, width: number): Block {
  const words = [`${load.shots} ${loadName(weapon, load)}`, ...effects(weapon, load)];
  return withShots(words.join(' · '), load.shots, width);
}

function remarks(unit: Unit, weapon: MountedWeapon): string[] {
  const { effect, harmsOnly, salvo, powerDrain } = weapons.get(weapon.item);
  return [
    weapon.spinal && 'spinal',
    effect && `${effect} effect`,
    harmsOnly && HARMS[harmsOnly],
    salvo && `${salvo} rockets a shot`,
    powerDrain && `drains ${powerDrain} power a shot`,
    ...weapon.fittings.map((fitting) => fittingName(unit, fitting)),
  ].filter((remark) => typeof remark === 'string');
}

function weaponEntry(unit: Unit, weapon: MountedWeapon, index: number): FlowEntry {
  const item = weapons.get(weapon.item);
  const where = placeName(unit, weapon) + (isSidecar(unit) ? ` (${bodyOf(unit).name})` : '');
  const loads = loadsOf(weapon);
  return (width) => {
    const room = width - INDENT;
    const toHit = item.toHit ? line(`to hit ${item.toHit}`, 9.5) : stack([]);
    const name = paragraph(`${item.name}, ${where}`, room - toHit.width - 6, 9.5);
    const unloaded =
      ammoFor(item.id).length > 0
        ? line('No ammunition', 8.5)
        : withShots(effects(weapon).join(' · '), item.shots, room);
    const shots =
      loads.length > 0 ? loads.slice(0, MOST_LOADS).map((load) => loadBlock(weapon, load, room)) : [unloaded];
    if (loads.length > MOST_LOADS) shots.push(omission(loads.length - MOST_LOADS, 'loads')(room));
    const aside = paragraph(remarks(unit, weapon).join(', '), room, 8, 'muted');
    const oneLine = name.height < 10 && aside.height < 10 && name.width + aside.width + toHit.width + 12 <= room;
    const head = oneLine ? [apart(row([name, aside], 5, 1), toHit, room)] : [apart(name, toHit, room), aside];
    const body = stack([...head, ...shots]);
    const numeral = line(`#${index + 1}`, index < 9 ? 9.5 : 6, 'muted');
    return padded(
      tabbed(width, [
        [0, numeral],
        [INDENT, body],
      ]),
      0,
      0,
      1.5,
    );
  };
}

export function weaponSection(design: Design, units: readonly Unit[]): FlowSection {
  const mounted = design.units.flatMap((unit) => unit.weapons.map((weapon) => ({ unit, weapon })));
  const isHere = (id: string): boolean => units.some((unit) => unit.weapons.some((weapon) => weapon.id === id));
  const links = design.links
    .filter(({ weapons: ids }) => ids.length === 0 || ids.some(isHere))
    .map(({ item, weapons: ids }) => `${accessories.get(item).name}: ${weaponNames(design, ids)}`);
  return {
    title: 'Weapons',
    aside: 'shots in firing order',
    entries: [
      ...mounted.flatMap(({ unit, weapon }, index) => (units.includes(unit) ? weaponEntry(unit, weapon, index) : [])),
      ...links.map(
        (text): FlowEntry =>
          (width) =>
            paragraph(text, width),
      ),
    ],
  };
}
