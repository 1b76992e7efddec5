import { skillName, UNTRAINED } from '@/lib/catalog';
import { isTowed, mountOf, roleName } from '@/lib/design/queries';
import type { CrewMember, Unit } from '@/lib/design/schema';
import { fittingTexts } from './fittings';
import type { References } from './fittings';
import { mountName } from './weapons';
import { withList, words } from './words';

function skillText({ skill, level }: CrewMember['skills'][number]): string {
  return level === UNTRAINED ? `no ${skillName(skill)} skill` : `${skillName(skill)} +${level}`;
}

export function crewClauses(unit: Unit, lead: boolean, refer: References): string[] {
  const clauses = unit.crew.map((person) => {
    const mount = mountOf(unit, person);
    const isSecond = person.role === 'driver' && person !== unit.crew.find(({ role }) => role === 'driver');
    const who = words(
      isSecond && 'another',
      roleName(unit, person).toLowerCase(),
      mount && `in ${mountName(unit, mount)}`,
    );
    return withList(who, [...person.skills.map(skillText), ...fittingTexts(unit, person.fittings, refer)]);
  });
  return lead && !isTowed(unit) && !unit.crew.some(({ role }) => role === 'driver')
    ? ['no driver', ...clauses]
    : clauses;
}
