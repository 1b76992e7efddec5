'use client';

import { useMemo, useState, type ReactNode } from 'react';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { ButtonLink } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import { HAS_SERVER } from '@/app/_offline/edition';
import { readable } from '@/lib/garage/reading';
import { readSavedDesign } from '@/lib/garage/saved-design';
import { readSavedWarband } from '@/lib/garage/saved-warband';
import { park } from '@/lib/garage/search';
import { readSharedLink } from '@/lib/garage/shared-link';
import { unreadableIn, type Holdings } from '@/lib/garage/shelves';
import { Backup } from './backup';
import { DesignList } from './design-list';
import { FoldedLinks } from './link-list';
import { Tray } from './tray';
import { UnreadableList } from './unreadable-list';
import { useGarage, type GarageState } from './use-garage';
import { WarbandList } from './warband-list';

const Comparison = dialogOnDemand(async () => (await import('./comparison')).Comparison);

function NoDesigns(): ReactNode {
  return (
    <div className="drafting bg-panel rounded-sm border px-4 py-14 text-center">
      <h2 className="text-3xl">No designs here yet</h2>
      <p className="text-muted mx-auto mt-2 max-w-md">
        The builder saves every edit in this browser. If your designs are on another device,{' '}
        {HAS_SERVER && 'open your garage’s secret link, or '}export them there and import the file here. Import also
        takes a spreadsheet with a vehicle in each row, or a file of stat blocks.
      </p>
      <div className="mt-5 flex flex-wrap justify-center gap-3">
        <ButtonLink href="/design" variant="primary">
          Design a vehicle
        </ButtonLink>
        <ButtonLink href="/#stock">Start from a stock vehicle</ButtonLink>
      </div>
    </div>
  );
}

function Contents({ holdings, garage }: { holdings: Holdings; garage: GarageState }): ReactNode {
  const { designs, warbands, links, unreadable } = useMemo(
    () => ({
      designs: readable(holdings.designs, readSavedDesign).map(park),
      warbands: readable(holdings.warbands, readSavedWarband).sort((a, b) => b.updatedAt - a.updatedAt),
      links: readable(holdings.links, readSharedLink).sort((a, b) => b.createdAt - a.createdAt),
      unreadable: unreadableIn(holdings),
    }),
    [holdings],
  );
  const [chosenIds, setChosenIds] = useState<readonly string[]>([]);
  const [comparing, setComparing] = useState(false);
  const chosen = chosenIds.flatMap((id) => designs.filter(({ saved }) => saved.id === id));
  const owners = [...designs.map(({ saved }) => saved), ...warbands];
  const otherLinks = links.filter(({ designId }) => !owners.some(({ id }) => id === designId));

  return (
    <>
      {designs.length === 0 ? (
        <NoDesigns />
      ) : (
        <DesignList
          designs={designs}
          links={links}
          chosen={chosen.map(({ saved }) => saved.id)}
          onChoose={setChosenIds}
          actions={garage}
        />
      )}
      {warbands.length > 0 && <WarbandList warbands={warbands} links={links} actions={garage} />}
      {otherLinks.length > 0 && (
        <Panel title="Other links" aside="Made from a stat block, or from something since deleted">
          <FoldedLinks links={otherLinks} actions={garage} className="[&[open]>summary]:mb-3 [&>summary]:font-medium" />
        </Panel>
      )}
      {unreadable.length > 0 && <UnreadableList records={unreadable} actions={garage} />}
      <Tray
        garage={garage}
        ticked={chosen.map(({ saved }) => saved.id)}
        onCompare={() => setComparing(true)}
        onClear={() => setChosenIds([])}
      />
      {comparing && <Comparison designs={chosen} onClose={() => setComparing(false)} />}
    </>
  );
}

export function Garage(): ReactNode {
  const garage = useGarage();
  const { holdings, problem } = garage;
  return (
    <div className="space-y-4">
      <Backup garage={garage} />
      {problem && (
        <Notice tone="error">
          {problem}{' '}
          {holdings
            ? 'This is the garage as it was last read. Export it now, before you leave this page.'
            : 'The garage cannot be opened. Allow site data for this address, or leave private browsing. The builder still works, and can download or share a design.'}
        </Notice>
      )}
      {holdings && <Contents holdings={holdings} garage={garage} />}
      {!holdings && !problem && <p className="text-muted min-h-96 text-sm">Opening…</p>}
    </div>
  );
}
