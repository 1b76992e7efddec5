/** The sections that are all words: crew, equipment, findings and notes. */
import { accessories, chassisTypes, mounts, plants, skillName, suspensions, tanks, UNTRAINED } from '@/lib/catalog';
import { bodyOf, isSidecar, mountOf, roleName, traitsOf } from '@/lib/design/queries';
import type { CrewMember, Design, Fitting, Unit } from '@/lib/design/schema';
import { describeDoubt } from '@/lib/report/doubts';
import type { Report, ReportFinding } from '@/lib/report/report';
import { towingRows } from '@/lib/report/towing';
import type { Figures } from '@/lib/stats/figures';
import { fittingName } from '@/lib/stats/fittings';
import { signed } from '@/lib/stats/format';
import { capitalized } from '@/lib/stats/words';
import { shellName } from '@/lib/stats/shells';
import { tireName } from '@/lib/stats/wheels';
import type { FlowEntry, FlowSection } from '../page/flow';
import { isolated } from '../page/scripts';
import { apart, line, paragraph, stack } from '../page/type';
import { weaponNames } from './weapons';

const SMALL = 8.5;

function words(text: string, detail = '', size = SMALL): FlowEntry {
  return (width) => stack([paragraph(text, width, size), paragraph(detail, width, SMALL, 'muted')], 1);
}

function fittingText(design: Design, unit: Unit, fitting: Fitting): string {
  const { toHitBonus, handWeapon = {} } = accessories.get(fitting.item);
  const facts = [
    toHitBonus && `${signed(toHitBonus)} to hit`,
    fitting.weapons && weaponNames(design, fitting.weapons),
    handWeapon.toHit && `to hit ${handWeapon.toHit}`,
    handWeapon.damage && `damage ${handWeapon.damage}`,
    handWeapon.shots && `shots ${handWeapon.shots}`,
  ].filter(Boolean);
  return fittingName(unit, fitting) + (facts.length > 0 ? ` (${facts.join(', ')})` : '');
}

function personEntry(design: Design, unit: Unit, person: CrewMember): FlowEntry {
  const seat = mountOf(unit, person);
  const where = seat ? ` in ${mounts.get(seat.item).name}` : isSidecar(unit) ? ` in ${bodyOf(unit).name}` : '';
  const skills = person.skills.map(({ skill, level }) =>
    level === UNTRAINED ? `no ${skillName(skill)}` : `${skillName(skill)} ${signed(level)}`,
  );
  const gear = person.fittings.map((fitting) => fittingText(design, unit, fitting));
  return words([roleName(unit, person) + where, ...skills].join(' · '), gear.join(', '), 9.5);
}

/** On a bus, a line each would fill the page. */
function crewEntries(design: Design, unit: Unit): FlowEntry[] {
  const riders = unit.crew.filter(
    ({ role, mount, skills, fittings }) => role === 'passenger' && !mount && skills.length + fittings.length === 0,
  );
  const counted = riders.length > 2 ? riders : [];
  const named = unit.crew
    .filter((person) => !counted.includes(person))
    .map((person) => personEntry(design, unit, person));
  return counted.length > 0 ? [...named, words(`${counted.length} passengers`, '', 9.5)] : named;
}

export function crewSection(design: Design, units: readonly Unit[]): FlowSection {
  return {
    title: 'Crew',
    entries: units.flatMap((unit) => crewEntries(design, unit)),
  };
}

function equipmentOf(design: Design, unit: Unit): string[] {
  const { plant, tank } = unit;
  const fittings = [...(plant?.fittings ?? []), ...unit.mounts.flatMap((mount) => mount.fittings), ...unit.fittings];
  return [
    ...(traitsOf(unit).choosesChassis ? [`${chassisTypes.get(unit.chassis).name} chassis`] : []),
    ...(traitsOf(unit).runningGear === 'fixed' ? [] : [`${suspensions.get(unit.suspension).name} suspension`]),
    ...(plant ? [plants.get(plant.item).name] : []),
    ...(tank ? [`${tank.gallons}-gallon ${tanks.get(tank.item).name}`] : []),
    ...new Set(unit.wheels.map(({ tire }) => `${tireName(tire)} tires`)),
    ...fittings.map((fitting) => fittingText(design, unit, fitting)),
    ...unit.shells.map((shell) => shellName(unit, shell)),
    ...unit.customParts.map(({ name }) => `${isolated(name.trim()) || 'Unnamed part'} (custom)`),
  ];
}

export function equipmentSection(design: Design, units: readonly Unit[]): FlowSection {
  const entries = units
    .filter((unit) => equipmentOf(design, unit).length > 0)
    .map((unit) => {
      const owner = units.length > 1 ? `${bodyOf(unit).name}: ` : '';
      return words(`${owner}${equipmentOf(design, unit).map(capitalized).join('; ')}.`);
    });
  return { title: 'Equipment', entries };
}

export function towingSection(figures: Figures): FlowSection {
  const rows = towingRows(figures).map(
    ([label, value]): FlowEntry =>
      (width) =>
        apart(line(label, SMALL, 'muted'), line(value, SMALL), width),
  );
  return { title: 'Towing', aside: 'speeds with a trailer are our reading', entries: rows };
}

/** On paper, nothing else points from "this weapon" to the one that is meant. */
function findingText(
  design: Design,
  { severity, message, source, path: [, unit, list, index] }: ReportFinding,
): string {
  const weapon = list === 'weapons' ? design.units[Number(unit)]?.weapons[Number(index)] : undefined;
  const subject = weapon && /^(This|These|It)/.test(message) ? `${weaponNames(design, [weapon.id])}: ` : '';
  return `${severity === 'warning' ? 'Warning. ' : ''}${subject}${message} (${source})`;
}

/** What keeps the vehicle from being legal, and then the rulings that touch it. */
export function findingSections({
  findings,
  unread,
  guesses,
  design,
}: Report): [faults: FlowSection, rulings: FlowSection] {
  const entries = (atFault: boolean): FlowEntry[] => {
    const own = findings.filter(({ severity }) => (severity === 'error') === atFault);
    const texts = own.map((finding) => findingText(design, finding));
    return [...new Set(texts)].map((text) => words(text, '', 8));
  };
  return [
    {
      title: 'Faults',
      entries: [
        ...entries(true),
        ...unread.map((text) => words(`Not understood, so left out: ${isolated(text)}`, '', 8)),
        ...guesses.map((guess) => words(describeDoubt(guess), '', 8)),
      ],
    },
    { title: 'Rulings', entries: entries(false) },
  ];
}

export function noteSection(title: string, text = ''): FlowSection {
  return {
    title,
    entries: text
      .split('\n')
      .filter((part) => part.trim())
      .map((part) => words(isolated(part))),
  };
}
