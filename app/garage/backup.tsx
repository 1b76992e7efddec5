import { useRef, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { downloadJson } from '@/app/_components/ui/download';
import { addressOf, HAS_SERVER } from '@/app/_offline/edition';
import { notDownloaded } from '@/app/_offline/not-downloaded';
import { loadHoldings } from '@/app/_storage/holdings';
import { noteBackup } from '@/app/_storage/last-backup';
import { writeBackup } from '@/lib/garage/backup-format';
import { countsOf } from '@/lib/garage/restore';
import type { Holdings } from '@/lib/garage/shelves';
import { Reminder } from './reminder';
import { ServerCopy } from './sync/server-copy';
import type { GarageState } from './use-garage';

async function exportGarage(lastRead: Holdings): Promise<string> {
  const now = new Date();
  const holdings = await loadHoldings().catch(() => lastRead);
  downloadJson(`scrutineer-garage-${now.toISOString().slice(0, 10)}.json`, writeBackup(holdings, now));
  noteBackup(now.getTime());
  const hasKeys = holdings.links.length + holdings.events.length > 0;
  const caution = hasKeys ? ' Keep the file to yourself: it holds the keys to your links and events.' : '';
  return `Exported ${countsOf(holdings) || 'an empty garage'}.${caution}`;
}

async function importGarage(file: File): Promise<string> {
  return (await import('./import-file').catch(notDownloaded)).importFile(file);
}

/** The page's heading, with the ways in and out of the garage. */
export function Backup({ garage: { holdings, attempt } }: { garage: GarageState }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const filled = holdings !== null && countsOf(holdings) !== '';
  const onPicked = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) void attempt('Nothing was imported.', () => importGarage(file));
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  };

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto text-3xl sm:text-4xl">Garage</h1>
        <input
          ref={picker}
          type="file"
          hidden
          aria-label="Backup file, table or stat blocks"
          disabled={!holdings}
          onChange={({ target }) => onPicked(target)}
        />
        <Button className="max-sm:px-2.5" disabled={!holdings} onClick={() => picker.current?.click()}>
          Import
        </Button>
        <Button
          className="max-sm:px-2.5"
          disabled={!filled}
          onClick={() => holdings && attempt('No backup was made.', () => exportGarage(holdings))}
        >
          <Icon name="download" />
          Export
        </Button>
        <ButtonLink href="/design" variant="primary" className="max-sm:px-2.5">
          New
        </ButtonLink>
      </div>
      <a href={addressOf('/play')} className="link -mt-2 block w-fit py-1 text-sm">
        Games in progress
      </a>
      {filled && <Reminder holdings={holdings} />}
      {HAS_SERVER && holdings && <ServerCopy holdings={holdings} />}
    </>
  );
}
