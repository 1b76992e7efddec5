import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { BUILDER } from '@/app/table/furious-geoff/addresses';
import { WarbandLine } from '@/app/table/furious-geoff/warband-line';
import { warbandName } from '@/lib/games/furious-geoff/warband';
import type { SavedWarband } from '@/lib/garage/saved-warband';
import type { SharedLink } from '@/lib/garage/shared-link';
import { plural } from '@/lib/stats/format';
import { LinkList } from './link-list';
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
              {own.length > 0 && (
                <details className="pb-2">
                  <summary className="text-muted py-1.5 text-sm">{plural(own.length, 'link')}</summary>
                  <LinkList links={own} actions={actions} />
                </details>
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
