'use client';

import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { searchTables, type EquipmentTable } from '@/lib/reference/equipment/rows';
import { plural } from '@/lib/stats/words';
import { Browser, Chapter } from '../browser';
import { SortableTable } from './sortable-table';

export function Catalog({ tables }: { tables: readonly EquipmentTable[] }): ReactNode {
  const [query, setQuery] = useState('');
  const settled = useDeferredValue(query);
  const found = useMemo(() => searchTables(tables, settled), [tables, settled]);
  return (
    <Browser
      label="Search the equipment"
      placeholder="Search: VMG, disputed…"
      query={query}
      onQuery={setQuery}
      tally={plural(found.flatMap(({ rows }) => rows).length, 'item')}
      contents={found.map(({ id, title, rows }) => ({ id, title, count: rows.length }))}
    >
      {found.map((table) => (
        <Chapter key={table.id} id={table.id} title={table.title} intro={table.intro}>
          <SortableTable table={table} />
        </Chapter>
      ))}
    </Browser>
  );
}
