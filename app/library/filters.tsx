import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Select, type Choice } from '@/app/_components/form/select';
import { HAS_SERVER } from '@/app/_offline/edition';
import { armorTypes, bodies, families, weapons, type Item } from '@/lib/catalog';
import { LIBRARY_LIMITS } from '@/lib/library/limits';
import type { Ordering } from '@/lib/library/order';
import { anyOf, FILTERS, type Filter, type Query } from '@/lib/library/query';
import { PACKS, USUAL_DIVISIONS } from '@/lib/ruleset/packs';

export const SOURCES = [
  { value: '', label: 'Any source' },
  { value: 'stock', label: 'Stock only' },
  { value: 'published', label: 'Published only' },
] as const;

export type LibraryView = Query & { readonly from: (typeof SOURCES)[number]['value'] };

const ORDERINGS: readonly (Ordering & { label: string })[] = [
  { sort: 'date', order: 'desc', label: 'Newest first' },
  { sort: 'date', order: 'asc', label: 'Oldest first' },
  { sort: 'cost', order: 'asc', label: 'Cheapest first' },
  { sort: 'cost', order: 'desc', label: 'Costliest first' },
  { sort: 'armor', order: 'desc', label: 'Most armor first' },
  { sort: 'armor', order: 'asc', label: 'Least armor first' },
  { sort: 'speed', order: 'desc', label: 'Fastest first' },
  { sort: 'speed', order: 'asc', label: 'Slowest first' },
];

const choiceOf = ({ id, name }: Pick<Item, 'id' | 'name'>): Choice<string> => ({ value: id, label: name });
const divisionChoice = (division: number | string): Choice<string> => ({
  value: `${division}`,
  label: `Division ${division}`,
});

const BODY_CHOICES = Object.entries(families).flatMap(([family, { name }]) => {
  const members = bodies.all.filter((body) => body.family === family).map(choiceOf);
  return members.length > 1 ? [{ value: anyOf(family), label: `Any ${name.toLowerCase()}` }, ...members] : members;
});

const RULES_CHOICES = (['format', 'house', 'book', 'military'] as const)
  .flatMap((kind) => PACKS.filter((pack) => pack.kind === kind))
  .map(({ id, name, kind }) => ({
    value: id,
    label: kind === 'book' && id !== 'pyramid' ? `Books up to ${name}` : name,
  }));

const FIELDS: Readonly<Record<Filter, { name: string; choices: readonly Choice<string>[] }>> = {
  division: { name: 'Division', choices: USUAL_DIVISIONS.map(divisionChoice) },
  rules: { name: 'Rules', choices: RULES_CHOICES },
  body: { name: 'Body', choices: BODY_CHOICES },
  weapon: { name: 'Weapon', choices: weapons.all.map(choiceOf).sort((a, b) => a.label.localeCompare(b.label, 'en')) },
  armor: { name: 'Armor type', choices: armorTypes.all.map(choiceOf) },
};

/** An address may ask for what is not on the list, such as Division 12. */
function choicesFor(filter: Filter, chosen: string, divisions: readonly number[]): Choice<string>[] {
  const { name, choices } = FIELDS[filter];
  const further =
    filter === 'division' ? [...divisions, chosen].map(divisionChoice) : [{ value: chosen, label: chosen }];
  const all = [{ value: '', label: `Any ${name.toLowerCase()}` }, ...choices, ...further];
  return all.filter(({ value }, index) => all.findIndex((choice) => choice.value === value) === index);
}

const PAUSE_MS = 250;

/** Hands on its words after a pause, and follows the address when something else changes that. */
function Words({ value, onChange }: { value: string; onChange: (q: string) => void }): ReactNode {
  const [{ text, sent, known }, setState] = useState({ text: value, sent: value, known: value });
  if (value !== known) setState({ text: value === sent ? text : value, sent: value, known: value });
  const send = useEffectEvent(() => {
    if (text.trim() === sent) return;
    setState((state) => ({ ...state, sent: text.trim() }));
    onChange(text.trim());
  });
  useEffect(() => {
    const timer = setTimeout(() => send(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <input
      type="search"
      aria-label="Search"
      placeholder="Name, designer or part"
      maxLength={LIBRARY_LIMITS.words}
      className={`control col-span-2 min-w-0 ${HAS_SERVER ? 'md:col-span-3' : 'md:col-span-4'}`}
      value={text}
      onChange={({ target }) => setState({ text: target.value, sent, known })}
    />
  );
}

interface FiltersProps {
  view: LibraryView;
  /** Those of the stock, lowest first. */
  divisions: readonly number[];
  onChange: (change: Partial<LibraryView>) => void;
}

export function Filters({ view, divisions, onChange }: FiltersProps): ReactNode {
  const ordering = ORDERINGS.find(({ sort, order }) => sort === view.sort && order === view.order);
  return (
    <search className="grid grid-cols-2 gap-2 md:grid-cols-5">
      <Words value={view.q} onChange={(q) => onChange({ q })} />
      {HAS_SERVER && (
        <Select aria-label="Source" value={view.from} choices={SOURCES} onChange={(from) => onChange({ from })} />
      )}
      <Select
        aria-label="Order"
        value={ordering?.label ?? ''}
        choices={ORDERINGS.map(({ label }) => ({ value: label, label }))}
        onChange={(label) => onChange(ORDERINGS.find((each) => each.label === label) ?? {})}
      />
      {FILTERS.map((filter) => (
        <Select
          key={filter}
          aria-label={FIELDS[filter].name}
          className="max-md:last:even:col-span-2"
          value={view[filter]}
          choices={choicesFor(filter, view[filter], divisions)}
          onChange={(value) => onChange({ [filter]: value })}
        />
      ))}
    </search>
  );
}
