/** The rule reference. It is long prose: keep it out of the builder's download. */
import { ALL_RULES } from '@/lib/rules';
import { sources } from '@/lib/rules/sources';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { avroExplanations } from './entries/avro-design';
import { arenaRulings, playRulings } from './entries/avro-play';
import { fittingExplanations } from './entries/fittings';
import { formatExplanations, formatTopics } from './entries/formats';
import { heavyExplanations } from './entries/heavy';
import { limitExplanations } from './entries/limits';
import { drivingTopics, maneuveringExplanations } from './entries/maneuvering';
import { figureReadings } from './entries/readings';
import { weaponExplanations } from './entries/weapons';
import type { ReferenceEntry, Explanations, ReferenceSection } from './types';

const AVRO_PREFIX = sources.avro('');

/** Joins each explanation to its rule, which gives the title and source. An AVRO ruling goes by AVRO's name for it. */
function entriesOf(explanations: Explanations): ReferenceEntry[] {
  return Object.entries(explanations).map(([id, { text, readings, table, ...example }]) => {
    const rule = ALL_RULES.find((candidate) => candidate.id === id);
    if (!rule) throw new Error(`There is an explanation for "${id}", but no such rule.`);
    const { source } = rule;
    const ruling = source.startsWith(AVRO_PREFIX) ? source.slice(AVRO_PREFIX.length) : null;
    const shared = ALL_RULES.some((other) => other !== rule && other.source === source);
    const title = ruling && shared ? `${ruling}: ${rule.title}` : (ruling ?? rule.title);
    return { id, title, source, text, readings, table, example: { ...example, label: resolveRuleset(example).label } };
  });
}

export const SECTIONS: readonly ReferenceSection[] = [
  {
    id: 'construction',
    title: 'Body, power and crew',
    intro:
      'From Car Wars Classic, by Steve Jackson Games. We had no copy of the later books, so their rules come from fan-made designers, chiefly Aaron Mulder’s Combat Garage.',
    entries: entriesOf(limitExplanations),
  },
  {
    id: 'weapons-and-mounts',
    title: 'Weapons and mounts',
    intro: 'Where weapons go, and what they can be loaded with. These rules are always on.',
    entries: entriesOf(weaponExplanations),
  },
  {
    id: 'armor-and-accessories',
    title: 'Armor and accessories',
    intro: 'What fits where, and what goes together. These rules are always on.',
    entries: entriesOf(fittingExplanations),
  },
  {
    id: 'heavy-vehicles',
    title: 'Trailers, trucks and buses',
    intro:
      'Every figure and rule here comes from one source, Aaron Mulder’s Combat Garage, and has not been compared with a rulebook.',
    entries: entriesOf(heavyExplanations),
  },
  {
    id: 'avro',
    title: 'AVRO: designs',
    intro:
      'Bruce Lam made 32 rulings for the Autoduellists of the Vancouver Regional Organization (2000). They bind only AVRO’s events. These are the ones that a design can run into.',
    entries: entriesOf(avroExplanations),
  },
  {
    id: 'avro-play',
    title: 'AVRO: in play',
    intro: 'Bruce Lam’s rulings on what can happen during a game.',
    entries: playRulings,
  },
  {
    id: 'avro-arena',
    title: 'AVRO: the arena',
    intro: 'Bruce Lam’s rulings on scoring and pits.',
    entries: arenaRulings,
  },
  {
    id: 'advanced-maneuvering',
    title: 'Advanced Maneuvering',
    intro:
      'Fabian Stretton’s unofficial rules. The first three change how vehicles are built; the rest change how they are driven.',
    entries: [...entriesOf(maneuveringExplanations), ...drivingTopics],
  },
  {
    id: 'formats',
    title: 'Event formats',
    intro: 'A format chooses the books and house rules, and adds limits of its own.',
    entries: [...formatTopics, ...entriesOf(formatExplanations)],
  },
  {
    id: 'readings',
    title: 'Other readings',
    intro: 'Choices of ours that change a figure rather than a verdict.',
    entries: figureReadings,
  },
];
