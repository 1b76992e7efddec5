/** The skills of Car Wars Classic, pp. 38-42, those used in a duel first. */
export const SKILLS = [
  'driver',
  'cyclist',
  'gunner',
  'handgunner',
  'mechanic',
  'paramedic',
  'running',
  'martial-arts',
  'luck',
  'climbing',
  'area-knowledge',
  'computer-tech',
  'fast-talk',
  'security',
  'streetwise',
] as const;
export type Skill = (typeof SKILLS)[number];

/** The level of a skill that a character lacks. Base level is 0. */
export const UNTRAINED = -1;

const FREE_AT_BASE: readonly Skill[] = ['running', 'climbing', 'area-knowledge'];

/** Base level costs 10 points, as does each plus. Everyone has three skills at base level for nothing. */
export function skillCost(skill: Skill, level: number): number {
  return Math.max(0, 10 * (FREE_AT_BASE.includes(skill) ? level : level + 1));
}

export function skillName(skill: Skill): string {
  return skill.replace(/(^|-)(.)/g, (_, gap: string, letter: string) => (gap ? ' ' : '') + letter.toUpperCase());
}
