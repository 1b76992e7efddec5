import { useState, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { Button } from '@/app/_components/ui/button';
import { COMPARED } from '@/lib/garage/compare';
import { divisionsIn, EVERYTHING, search, type Parked, type GarageSearch } from '@/lib/garage/search';
import type { SharedLink } from '@/lib/garage/shared-link';
import { plural } from '@/lib/stats/words';
import { GarageCard } from './garage-card';
import type { GarageActions } from './use-garage';

const PAGE = 36;

const LEGALITIES = [
  { value: 'any', label: 'Legal or not' },
  { value: 'legal', label: 'Legal' },
  { value: 'illegal', label: 'Not legal' },
  { value: 'incomplete', label: 'Incomplete' },
] as const;

const ORDERS = [
  { value: 'latest', label: 'Latest first' },
  { value: 'name', label: 'By name' },
  { value: 'cost', label: 'By cost' },
] as const;

interface FiltersProps {
  value: GarageSearch;
  divisions: readonly number[];
  onChange: (value: GarageSearch) => void;
}

function Filters({ value, divisions, onChange }: FiltersProps): ReactNode {
  // The chosen division stays on offer after its last design has gone.
  const offered = new Set(['any', ...divisions.map(String), value.division, 'none']);
  const names: Record<string, string> = { any: 'All divisions', none: 'No division' };
  return (
    <search className="grid grid-cols-2 gap-2 sm:flex">
      <input
        type="search"
        aria-label="Search"
        placeholder="Name or part"
        className="control grow"
        value={value.text}
        onChange={({ target }) => onChange({ ...value, text: target.value })}
      />
      <Select
        aria-label="Division"
        value={value.division}
        choices={Array.from(offered, (division) => ({
          value: division,
          label: names[division] ?? `Division ${division}`,
        }))}
        onChange={(division) => onChange({ ...value, division })}
      />
      <Select
        aria-label="Legality"
        value={value.legality}
        choices={LEGALITIES}
        onChange={(legality) => onChange({ ...value, legality })}
      />
      <Select
        aria-label="Order"
        value={value.order}
        choices={ORDERS}
        onChange={(order) => onChange({ ...value, order })}
      />
    </search>
  );
}

interface DesignListProps {
  designs: readonly Parked[];
  links: readonly SharedLink[];
  /** The ids of the designs to compare. */
  chosen: readonly string[];
  onChoose: (ids: readonly string[]) => void;
  actions: GarageActions;
}

export function DesignList({ designs, links, chosen, onChoose, actions }: DesignListProps): ReactNode {
  const [wanted, setWanted] = useState(EVERYTHING);
  const [shown, setShown] = useState(PAGE);
  const found = search(designs, wanted);
  const all = plural(designs.length, 'design');

  return (
    <div className="space-y-3">
      <Filters value={wanted} divisions={divisionsIn(designs)} onChange={setWanted} />
      <p role="status" className="caption">
        {found.length === designs.length ? all : `${found.length} of ${all}`}
      </p>
      {found.length === 0 && (
        <div className="space-y-3 rounded-sm border border-dashed px-4 py-10 text-center">
          <p>No design matches. The search takes whole words.</p>
          <Button onClick={() => setWanted(EVERYTHING)}>Show all</Button>
        </div>
      )}
      <ul aria-label="Designs" className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 xl:grid-cols-3">
        {found.slice(0, shown).map((parked) => {
          const { id } = parked.saved;
          return (
            <GarageCard
              key={id}
              parked={parked}
              links={links.filter(({ designId }) => designId === id)}
              actions={actions}
              comparing={{
                checked: chosen.includes(id),
                disabled: !chosen.includes(id) && chosen.length >= COMPARED.most,
                onChange: (checked) => onChoose(checked ? [...chosen, id] : chosen.filter((other) => other !== id)),
              }}
            />
          );
        })}
      </ul>
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </div>
  );
}
