import { useState, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Select } from '@/app/_components/form/select';
import { queryOf, rememberedOptions } from '@/app/_components/print/options';
import { Button } from '@/app/_components/ui/button';
import { downloadFile } from '@/app/_components/ui/download';
import { send } from '@/app/events/_client/api';
import { useAction } from '@/app/_components/ui/use-action';
import { slug } from '@/lib/catalog/table';
import type { DeskProps } from './context';

const PAPERS = [
  { value: 'letter', label: 'Letter' },
  { value: 'a4', label: 'A4' },
] as const;

/** These files need the key in a header, which a plain link cannot send. */
export function Downloads({ event, refereeKey }: DeskProps): ReactNode {
  const { busy, failure, run } = useAction();
  // With no colour chosen, each vehicle's counters are in its own paint.
  const [options, setOptions] = useState(() => ({
    ...rememberedOptions(),
    colour: undefined,
    ledger: false,
    counters: false,
  }));
  const download = async (route: string, name: string): Promise<void> => {
    const response = await send('GET', `/${event.id}/${route}`, refereeKey);
    downloadFile(`${slug(event.name) || 'event'}-${name}`, await response.blob());
  };
  // Counters lie where all can see them, so they go with the cards, which bear the player's name only.
  const files = [
    ['Record sheets (PDF)', `sheets.pdf?${queryOf({ ...options, view: 'record', counters: false })}`, 'sheets.pdf'],
    ['Exterior cards (PDF)', `sheets.pdf?${queryOf({ ...options, view: 'exterior' })}`, 'exteriors.pdf'],
    ['Entries (CSV)', 'entries.csv', 'entries.csv'],
    ['Results (CSV)', 'results.csv', 'results.csv'],
  ] as const;
  return (
    <div className="space-y-2" aria-busy={busy}>
      <div className="grid grid-cols-2 gap-2">
        {files.map(([label, route, name]) => (
          <Button key={label} className="px-2!" disabled={busy} onClick={() => run(() => download(route, name))}>
            {label}
          </Button>
        ))}
      </div>
      <div className="flex flex-wrap items-center gap-x-4">
        <Select
          aria-label="Paper"
          value={options.paper}
          choices={PAPERS}
          onChange={(paper) => setOptions({ ...options, paper })}
        />
        <Checkbox checked={options.ledger} onChange={(ledger) => setOptions({ ...options, ledger })}>
          Ledgers
        </Checkbox>
        <Checkbox checked={options.counters} onChange={(counters) => setOptions({ ...options, counters })}>
          Counters with the cards
        </Checkbox>
      </div>
      {failure}
    </div>
  );
}
