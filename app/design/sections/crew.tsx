import { memo, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { bodies, families, mounts, skillCost, skillName, SKILLS, UNTRAINED, type Accessory } from '@/lib/catalog';
import { addCrew } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import { ROLES, type CrewMember, type FittedMount, type Unit } from '@/lib/design/schema';
import { carriedGe, carryingLimit } from '@/lib/stats/encumbrance';
import { number } from '@/lib/stats/format';
import { capitalized, plural } from '@/lib/stats/words';
import { Field } from '../fields/field';
import { AddFitting, Fittings } from '../fields/fittings';
import { alone } from '../fields/price';
import { Adders, Nested, Row } from '../fields/row';
import { readingOnly, Section } from '../fields/section';
import { AddButton } from '../picker/picker';
import { useSelected, useSession } from '../session/context';
import { changeAt, setting, type At } from '../session/paths';

const USUAL_GEAR =
  /body-armor$|battle-vest$|^(fireproof-suit|portable-fire-extinguisher|heavy-pistol|submachine-gun|light-anti-tank-weapon|explosive-grenade)$/;

const LEVELS = Array.from({ length: LIMITS.skillLevel - UNTRAINED + 1 }, (_, index) => index + UNTRAINED).map(
  (level) => ({
    value: String(level),
    label: level === UNTRAINED ? 'Untrained' : level === 0 ? 'Base level' : `+${level}`,
  }),
);

const isGear = ({ ge }: Accessory): boolean => ge !== undefined;

function Skills({ at, skills }: { at: At; skills: CrewMember['skills'] }): ReactNode {
  const { apply } = useSession();
  return skills.map(({ skill, level }, index) => {
    const free = SKILLS.filter((each) => each === skill || !skills.some((entry) => entry.skill === each));
    return (
      <Row key={index} at={`${at}.${index}`} name={`${skillName(skill)} skill`} remove>
        <Select
          aria-label="Skill"
          value={skill}
          choices={free.map((value) => ({ value, label: skillName(value) }))}
          onChange={(next) => apply(setting(`${at}.${index}.skill`, next))}
        />
        <Select
          aria-label={`${skillName(skill)} level`}
          value={String(level)}
          choices={LEVELS}
          onChange={(next) => apply(setting(`${at}.${index}.level`, Number(next)))}
        />
        <span className="text-muted text-xs">{plural(skillCost(skill, level), 'skill point')}</span>
      </Row>
    );
  });
}

const Person = memo(function Person({
  at,
  person,
  seats,
}: {
  at: At;
  person: CrewMember;
  seats: readonly FittedMount[];
}): ReactNode {
  const { apply } = useSession();
  const weighed = useSelected(({ evaluation: { design, ruleset } }) => design.weighGear || ruleset.weighGear);
  const cupolas = seats.filter(({ id, item }) => id === person.mount || mounts.get(item).kind === 'cupola');
  const nextSkill = [...SKILLS.filter((skill) => skill === person.role), ...SKILLS].find(
    (skill) => !person.skills.some((entry) => entry.skill === skill),
  );
  const carried = carriedGe(person);
  const belongings = (
    <Nested>
      <Fittings at={at} fittings={person.fittings} />
      <Field at={`${at}.skills`} className="space-y-1">
        <Skills at={`${at}.skills`} skills={person.skills} />
      </Field>
      <Adders>
        <AddFitting at={at} host="crew" label="Add a computer or seat" only={(item) => !isGear(item)}>
          Computer or seat
        </AddFitting>
        <AddFitting
          at={at}
          host="crew"
          label="Add personal gear"
          only={isGear}
          common={({ id }) => USUAL_GEAR.test(id)}
        >
          Personal gear
        </AddFitting>
        {nextSkill && (
          <AddButton
            aria-label="Add a skill"
            onClick={() => apply(changeAt<CrewMember>(at, ({ skills }) => skills.push({ skill: nextSkill, level: 0 })))}
          >
            Skill
          </AddButton>
        )}
      </Adders>
    </Nested>
  );
  return (
    <Row at={at} priced={[alone(at)]} name={capitalized(person.role)} remove below={belongings}>
      <Select
        aria-label="Role"
        value={person.role}
        choices={ROLES.map((value) => ({ value, label: capitalized(value) }))}
        onChange={(role) => apply(setting(`${at}.role`, role))}
      />
      {cupolas.length > 0 && (
        <Select
          aria-label="Seat"
          value={person.mount ?? ''}
          choices={[
            { value: '', label: 'In the body' },
            ...cupolas.map(({ id, item }) => ({ value: id, label: `In the ${mounts.get(item).name}` })),
          ]}
          onChange={(id) => apply(setting(`${at}.mount`, id || null))}
        />
      )}
      {carried > 0 && !weighed && (
        <span className="text-muted text-xs">
          Carries {number(carried)} of {carryingLimit(person)} grenade equivalents
        </span>
      )}
    </Row>
  );
});

export const CrewSection = readingOnly(['body', 'crew', 'mounts'], function CrewSection({ at, unit }): ReactNode {
  const { apply } = useSession();
  const needsDriver =
    at === 'units.0' &&
    !families[bodies.get(unit.body).family].towed &&
    !unit.crew.some(({ role }) => role === 'driver');
  return (
    <Section title="Crew" priced={[`${at}.crew`]}>
      {unit.crew.map((person, index) => (
        <Person key={person.id} at={`${at}.crew.${index}`} person={person} seats={unit.mounts} />
      ))}
      <Field at={`${at}.crew`}>
        <Adders>
          {ROLES.filter((role) => role !== 'driver' || needsDriver).map((role) => (
            <AddButton
              key={role}
              aria-label={`Add a ${role}`}
              onClick={() => apply(changeAt<Unit>(at, (own, draft) => addCrew(draft, own, role)))}
            >
              {capitalized(role)}
            </AddButton>
          ))}
        </Adders>
      </Field>
    </Section>
  );
});
