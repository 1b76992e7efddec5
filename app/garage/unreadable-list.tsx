import type { ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { nameIn, SHELVES, type Unreadable } from '@/lib/garage/shelves';
import type { GarageActions } from './use-garage';

export function UnreadableList({
  records,
  actions,
}: {
  records: readonly Unreadable[];
  actions: GarageActions;
}): ReactNode {
  return (
    <Panel title="Cannot be read" aside="Kept as they are, and included in backups">
      <ul className="divide-y text-sm">
        {records.map(({ shelf, id, record, problem }) => {
          const name = nameIn(record) ?? `Unnamed ${SHELVES[shelf].noun}`;
          return (
            <li key={`${shelf} ${id}`} className="flex items-center gap-3 py-2 first:pt-0 last:pb-0">
              <div className="min-w-0 grow wrap-anywhere">
                <p className="font-medium">{name}</p>
                <p className="text-muted">{problem}</p>
              </div>
              <Button size="sm" aria-label={`Delete ${name}`} onClick={() => actions.remove(shelf, id, name)}>
                Delete
              </Button>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
