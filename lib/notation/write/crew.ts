import { skillName, UNTRAINED } from '@/lib/catalog';
import { isTowed, mountOf, roleName } from '@/lib/design/queries';
import type { CrewMember, Unit } from '@/lib/design/schema';
import { fittingText } from './fittings';
import type { References } from './references';
import { mountName } from './weapons';
import { withList, words } from './words';

function skillText({ skill, level }: CrewMember['skills'][number]): string {
  return level === UNTRAINED ? `no ${skillName(skill)} skill` : `${skillName(skill)} +${level}`;
}

export function crewClauses(unit: Unit, lead: boolean, refer: References): string[] {
  const clauses = unit.crew.map((person) => {
    const mount = mountOf(unit, person);
    const who = words(roleName(unit, person).toLowerCase(), mount && `in ${mountName(unit, mount)}`);
    return withList(who, [
      ...person.skills.map(skillText),
      ...person.fittings.map((fitting) => fittingText(unit, fitting, refer)),
    ]);
  });
  return lead && !isTowed(unit) && !unit.crew.some(({ role }) => role === 'driver')
    ? ['no driver', ...clauses]
    : clauses;
}
