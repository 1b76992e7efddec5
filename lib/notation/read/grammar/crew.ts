import { skillName, SKILLS, UNTRAINED } from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import type { PersonDraft } from '../draft';
import { keywords, Lexicon, meanings } from '../lexicon';
import { ROLE_WORDS, takeCount, takeGap, takeTimes, wholeIn } from './common';
import { mountsNamed, takeInside, takeMount } from './mounts';
import { alongWith, type Production } from './production';

export const SKILL_WORDS = new Lexicon(SKILLS.map((skill) => [skillName(skill), skill] as const));
const SKILL_NOUN = keywords('skill');
const NO = keywords('no');

export const person: Production = (cursor, state) => {
  const before = takeCount(cursor);
  const role = cursor.take(ROLE_WORDS);
  const count = before ?? (role && takeTimes(cursor)) ?? 1;
  // In brackets, a role that is filled already is a skill or an owner.
  const isTaken = state.subject?.type === 'crew' || (!before && state.unit.crew.some((other) => other.role === role));
  if (!role || (isTaken && state.depth > 0)) return undefined;
  const seat = takeInside(cursor, takeMount);
  return (span) => {
    const { unit, openMounts } = state;
    const [mount] = seat ? mountsNamed(unit, seat, span) : (openMounts?.filter(({ kind }) => kind === 'cupola') ?? []);
    state.subject = { type: 'crew', role, count, skills: [], fittings: [], mount };
    unit.crew.push(state.subject);
  };
};

/** "Gunner +1", "no Driver skill", or a bare skill in a person's brackets. */
export const skill: Production = (cursor, state) => {
  const untrained = cursor.take(NO);
  const role = cursor.fork().take(ROLE_WORDS);
  const name = cursor.take(SKILL_WORDS);
  if (!name) return undefined;
  const noun = cursor.take(SKILL_NOUN);
  const plus = cursor.attempt(() => cursor.mark('+') && wholeIn(cursor.number(), 0, LIMITS.skillLevel));
  const subject = state.subject?.type === 'crew' ? state.subject : undefined;
  const listedAsSkill = subject && (state.depth > 0 || !role);
  if (untrained ? !noun : plus === undefined && !noun && !listedAsSkill) return undefined;
  const { crew } = state.unit;
  // "Driver +1" in the crew list is a person, where there is no one in that seat yet.
  const newcomer = !subject && role && !untrained && !crew.some((other) => other.role === role) ? role : undefined;
  const known = subject ?? crew.findLast((other) => other.role === role) ?? crew.at(-1);
  if (!newcomer && !known) return undefined;
  return () => {
    const holder: PersonDraft =
      newcomer || !known ? { type: 'crew', role: newcomer ?? 'driver', count: 1, skills: [], fittings: [] } : known;
    if (holder !== known) crew.push(holder);
    const level = untrained ? UNTRAINED : (plus ?? 0);
    for (const { skills } of alongWith(state, holder)) skills.push({ skill: name, level });
    state.subject = holder;
  };
};

const CREW_NOTES = meanings({
  weighed: 'personal gear weighed|personal equipment weighed',
  driverless: 'no driver|no cyclist',
  gear: 'personal equipment|personal gear|hand weapons|crew gear|crew equipment',
});

export const crewNote: Production = (cursor, state) => {
  const meaning = cursor.take(CREW_NOTES);
  if (meaning === 'weighed') return () => (state.draft.weighGear = true);
  if (meaning === 'driverless') return () => (state.unit.noDriver = true);
  return meaning && takeGap(cursor) && (() => (state.section = 'gear'));
};
