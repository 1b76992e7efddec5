import { skillCost, skillName } from '@/lib/catalog';
import { crewOf } from '@/lib/design/queries';
import type { CrewMember } from '@/lib/design/schema';
import { setting } from '../fixes/parts';
import { defineRule, error, fix, warning } from '../rule';
import { sources } from '../sources';

const STARTING_POINTS = 30;

function spent({ skills }: CrewMember): number {
  return skills.reduce((sum, { skill, level }) => sum + skillCost(skill, level), 0);
}

export const skillPoints = defineRule({
  id: 'skill-points',
  title: 'Skill points',
  source: sources.classic(38),
  check({ design, ruleset, units, lead }, report) {
    const limits = ruleset.skillPoints;
    const source = ruleset.format?.source;
    for (const { unit, at } of units) {
      for (const [index, person] of unit.crew.entries()) {
        const path = at('crew', index, 'skills');
        if (!limits && spent(person) > STARTING_POINTS) {
          report(
            warning(
              `These skills cost ${spent(person)} points. A new character has ${STARTING_POINTS}; more must be earned in play.`,
              { path },
            ),
          );
        }
        for (const [place, { skill, level }] of person.skills.entries()) {
          if (!limits || skillCost(skill, level) <= limits.perSkill) continue;
          report(
            error(
              `${skillName(skill)} +${level} costs ${skillCost(skill, level)} points; one skill may have ${limits.perSkill}.`,
              {
                path,
                excess: skillCost(skill, level) - limits.perSkill,
                source,
                fixes: () => [setting(`${skillName(skill)} +2`, [...path, place, 'level'], 2)],
              },
            ),
          );
        }
      }
    }
    const total = limits ? crewOf(design).reduce((sum, person) => sum + spent(person), 0) : 0;
    if (limits && total > limits.perPlayer) {
      report(
        error(`The crew's skills cost ${total} points; a player has ${limits.perPlayer}.`, {
          path: lead.at('crew'),
          excess: total - limits.perPlayer,
          source,
          fixes: () => [
            fix('Put every skill at base level', (draft) => crewOf(draft).forEach((person) => (person.skills = []))),
          ],
        }),
      );
    }
  },
});
