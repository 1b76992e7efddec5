import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { BUILDER } from '@/app/table/furious-geoff/addresses';
import { WarbandLine } from '@/app/table/furious-geoff/warband-line';
import { warbandName } from '@/lib/games/furious-geoff/warband';
import type { SavedWarband } from '@/lib/garage/saved-warband';
import type { SharedLink } from '@/lib/garage/shared-link';
import { FoldedLinks } from './link-list';
import type { GarageActions } from './use-garage';

interface WarbandListProps {
  warbands: readonly SavedWarband[];
  links: readonly SharedLink[];
  actions: GarageActions;
}

export function WarbandList({ warbands, links, actions }: WarbandListProps): ReactNode {
  const another = (
    <ButtonLink href={BUILDER} size="sm">
      New warband
    </ButtonLink>
  );
  return (
    <Panel title="Furious Geoff warbands" aside={another}>
      <ul className="-my-2 divide-y">
        {warbands.map(({ id, warband }) => {
          const name = warbandName(warband);
          const own = links.filter(({ designId }) => designId === id);
          return (
            <li key={id}>
              <WarbandLine id={id} warband={warband}>
                <Button
                  size="sm"
                  className="shrink-0"
                  aria-label={`Delete ${name}`}
                  onClick={() => actions.remove('warbands', id, name)}
                >
                  Delete
                </Button>
              </WarbandLine>
              <FoldedLinks
                links={own}
                current={warband}
                actions={actions}
                className="[&>summary]:text-muted pb-2 [&>summary]:py-1.5"
              />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
