import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Select } from '@/app/_components/form/select';
import { PACKS, type Pack } from '@/lib/ruleset/packs';
import { resolveRuleset } from '@/lib/ruleset/resolve';

const ofKind = (...kinds: Pack['kind'][]): Pack[] => PACKS.filter(({ kind }) => kinds.includes(kind));
const BOOKS = ofKind('book');

/** A format, the books, and a checkbox for each further pack. What a format brings cannot be switched off. */
export function PackFields({ rules, onChange }: { rules: string; onChange: (rules: string) => void }): ReactNode {
  const { packs, format } = resolveRuleset({ rules });
  const required = format ? resolveRuleset({ rules: format.id }).packs : new Set<string>();
  const leastBook = BOOKS.findLastIndex(({ id }) => required.has(id));
  const choose = (off: readonly Pack[], ...on: string[]): void => {
    const kept = [...packs].filter((id) => !off.some((pack) => pack.id === id));
    onChange(resolveRuleset({ rules: ['classic', ...kept, ...on].join(',') }).rules);
  };

  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <label className="grid content-start gap-1">
        <span className="caption">Format</span>
        <Select
          data-focus
          value={format?.id ?? ''}
          choices={[
            { value: '', label: 'None: any vehicle' },
            ...ofKind('format').map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(id) => (id ? onChange(id) : choose(ofKind('format')))}
        />
        {format && <span className="text-muted text-xs">{format.source}</span>}
      </label>
      <label className="grid content-start gap-1">
        <span className="caption">Books</span>
        <Select
          value={BOOKS.findLast(({ id }) => packs.has(id))?.id ?? 'classic'}
          choices={BOOKS.map(({ id, name }, index) => ({ value: id, label: name, disabled: index < leastBook }))}
          onChange={(id) => choose(BOOKS, id)}
        />
        <span className="text-muted text-xs">Each includes those before it.</span>
      </label>
      <fieldset className="sm:col-span-2">
        <legend className="caption">House rules and extras</legend>
        {ofKind('house', 'military').map((pack) => (
          <Checkbox
            key={pack.id}
            checked={packs.has(pack.id)}
            disabled={required.has(pack.id)}
            onChange={(on) => (on ? choose([], pack.id) : choose([pack]))}
          >
            {pack.name}
            {required.has(pack.id) && ` (part of ${format?.name})`}
          </Checkbox>
        ))}
      </fieldset>
    </div>
  );
}
