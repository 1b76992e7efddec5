import { useId, useState, type ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { Select } from '@/app/_components/form/select';
import { Button } from '@/app/_components/ui/button';
import { UndoBar } from '@/app/_components/ui/undo-bar';
import { TIERS } from '@/lib/catalog';
import { BANNABLE, nameIn, SWITCH_IDS, SWITCHABLE, SWITCHES, type House, type Named } from '@/lib/events/house';
import { matcher } from '@/lib/reference/search';
import { PACKS } from '@/lib/ruleset/packs';
import { capitalized } from '@/lib/stats/words';
import { Labelled } from './labelled';

const UNCHANGED = { value: '', label: 'As the rules say' } as const;
const MOST_MATCHES = 8;

interface IdListProps {
  label: string;
  placeholder: string;
  known: readonly Named[];
  ids?: string[];
  onChange: (ids: string[]) => void;
}

function IdList({ label, placeholder, known, ids = [], onChange }: IdListProps): ReactNode {
  const [query, setQuery] = useState('');
  const [removed, setRemoved] = useState<readonly string[]>([]);
  const undoable = removed.findLast((id) => !ids.includes(id));
  const resultsId = useId();
  const matches = matcher(query);
  const found = query.trim() ? known.filter(({ id, name }) => !ids.includes(id) && matches([name, id])) : [];
  // The shortest name is the closest match, and the one that Enter takes.
  found.sort((a, b) => a.name.length - b.name.length);
  const add = (id: string): void => {
    onChange([...ids, id]);
    setQuery('');
  };
  return (
    <div className="space-y-2">
      <Labelled label={label}>
        <input
          type="search"
          className="control"
          placeholder={placeholder}
          aria-controls={resultsId}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            if (found[0]) add(found[0].id);
          }}
        />
      </Labelled>
      <div id={resultsId} aria-live="polite" className="text-muted flex flex-wrap items-center gap-1.5 text-sm">
        {found.slice(0, MOST_MATCHES).map(({ id, name }) => (
          <Button key={id} size="sm" className="text-left" onClick={() => add(id)}>
            {name}
          </Button>
        ))}
        {found.length > MOST_MATCHES && `and ${found.length - MOST_MATCHES} more`}
        {query.trim() && found.length === 0 && 'Nothing has that name.'}
      </div>
      <ul className="flex flex-wrap gap-1.5 text-sm">
        {ids.map((id) => (
          <li key={id} className="bg-sunken flex items-center rounded-sm pl-2.5">
            {nameIn(known, id)}
            <IconButton
              icon="close"
              label={`Remove ${nameIn(known, id)}`}
              onClick={() => {
                setRemoved([...removed, id]);
                onChange(ids.filter((other) => other !== id));
              }}
            />
          </li>
        ))}
      </ul>
      {undoable && (
        <UndoBar key={undoable} onUndo={() => add(undoable)} onDismiss={() => setRemoved([])}>
          {nameIn(known, undoable)} was taken off the list.
        </UndoBar>
      )}
    </div>
  );
}

export function HouseFields({ house, onChange }: { house: House; onChange: (house: House) => void }): ReactNode {
  const change = (part: House): void => onChange({ ...house, ...part });
  return (
    <div className="space-y-3">
      <div className="grid gap-3 sm:grid-cols-2">
        <Labelled label="Books">
          <Select
            value={house.books ?? ''}
            choices={[UNCHANGED, ...TIERS.map((value) => ({ value, label: nameIn(PACKS, value) }))]}
            onChange={(books) => change({ books: books || undefined })}
          />
        </Labelled>
        {SWITCH_IDS.map((id) => (
          <Labelled key={id} label={SWITCHES[id].name}>
            <Select
              value={String(house[id] ?? '')}
              choices={[
                UNCHANGED,
                { value: 'true', label: capitalized(SWITCHES[id].on) },
                { value: 'false', label: capitalized(SWITCHES[id].off) },
              ]}
              onChange={(value) => change({ [id]: value ? value === 'true' : undefined })}
            />
          </Labelled>
        ))}
      </div>
      <IdList
        label="Ban an item"
        placeholder="Ramplate, all lasers…"
        known={BANNABLE}
        ids={house.bannedItems}
        onChange={(bannedItems) => change({ bannedItems })}
      />
      <IdList
        label="Switch a rule off"
        placeholder="Windshell, skill points…"
        known={SWITCHABLE}
        ids={house.rulesOff}
        onChange={(rulesOff) => change({ rulesOff })}
      />
    </div>
  );
}
