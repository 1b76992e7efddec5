import { useState, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { nameOf, type Searchable } from '@/lib/catalog/search';
import { choicesFor, PART_CHOICES, PLACES, placingIn, wordsFor, type WrittenPlace } from '@/lib/notation/mend';

const COUNTS = Array.from({ length: 9 }, (_, index) => ({ value: String(index + 1), label: `${index + 1} ×` }));
const SIDES = [{ value: '' as WrittenPlace, label: 'No side' }, ...PLACES.map((value) => ({ value, label: value }))];

interface PartChooserProps {
  /** The words that the part will replace. */
  piece: string;
  choices: readonly Searchable[];
  onChoose: (words: string) => void;
}

export function PartChooser({ piece, choices, onChoose }: PartChooserProps): ReactNode {
  const [query, setQuery] = useState('');
  const [placing, setPlacing] = useState(() => placingIn(piece));
  const found = choicesFor(choices, piece, query);
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap gap-2">
        <input
          type="search"
          aria-label="Search the catalog"
          placeholder="Search the catalog"
          className="control grow basis-36"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        {choices === PART_CHOICES && (
          <>
            <Select
              aria-label="How many"
              value={String(placing.count)}
              choices={COUNTS}
              onChange={(count) => setPlacing({ ...placing, count: Number(count) })}
            />
            <Select
              aria-label="A weapon’s side"
              value={placing.place}
              choices={SIDES}
              onChange={(place) => setPlacing({ ...placing, place })}
            />
          </>
        )}
      </div>
      <ul aria-label="Catalog" className="h-44 divide-y overflow-y-auto overscroll-contain rounded-sm border">
        {found.map((choice) => (
          <li key={`${choice.group} ${nameOf(choice)}`}>
            <button
              type="button"
              className="hover:bg-sunken flex min-h-9 w-full items-center justify-between gap-3 px-3 text-left -outline-offset-2 pointer-coarse:min-h-10"
              onClick={() => onChoose(wordsFor(choice, placing))}
            >
              {wordsFor(choice, placing)} <span className="text-muted text-xs">{choice.group}</span>
            </button>
          </li>
        ))}
        {found.length === 0 && <li className="text-muted p-3">The catalog has nothing of that name.</li>}
      </ul>
    </div>
  );
}
