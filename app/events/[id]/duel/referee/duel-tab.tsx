import { useState, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { useAction } from '@/app/_components/ui/use-action';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { withNamesApart } from '@/app/events/_client/names-apart';
import { headlineOf } from '@/lib/events/duel/prompts';
import { isolated } from '@/lib/sheet/page/scripts';
import { listed } from '@/lib/stats/words';
import type { DeskProps } from '../../referee/context';
import { LinkField } from '../../referee/links';
import { Troubles } from '../_board/link-state';
import { useDuel } from '../_client/use-duel';

function Start({ event, change }: DeskProps): ReactNode {
  const [typedDice, setTypedDice] = useState(false);
  const { busy, failure, run } = useAction();
  const seated = event.entries.filter(({ status, onFoot }) => status !== 'failed' && !onFoot);
  const left = event.entries.filter((entry) => !seated.includes(entry));
  const names = (entries: typeof seated): string => listed(entries.map(({ player }) => isolated(player)));
  return (
    <>
      <p>
        One clock for the whole table. The counters stay on the table, where you measure. Each player’s phone is their
        sheet, and you can play any seat from here.
      </p>
      <p className="text-sm wrap-anywhere">
        {seated.length > 0 ? `In the duel: ${names(seated)}.` : 'No vehicle has been accepted yet.'}{' '}
        {left.length > 0 && `Left out, as on foot or failing inspection: ${names(left)}.`}
      </p>
      <Checkbox checked={typedDice} onChange={setTypedDice}>
        Players may type in their own dice
      </Checkbox>
      <Button variant="primary" disabled={busy} onClick={() => run(() => change('POST', '/duel', { typedDice }))}>
        Start the duel
      </Button>
      {failure}
    </>
  );
}

/** The referee's desk starts a duel, and leads to it. */
export function DuelTab(desk: DeskProps): ReactNode {
  const { id, url } = desk.event;
  const watched = useDuel(id);
  const { duel } = watched;
  return (
    <div className="max-w-2xl space-y-3">
      <Troubles watched={watched} />
      {duel === null && <Start {...desk} />}
      {duel && (
        <>
          <p className="font-display text-2xl font-semibold wrap-anywhere">
            Turn {duel.turn}, phase {duel.phase}. {withNamesApart(headlineOf(duel), duel.vehicles)}
          </p>
          {/* The key goes along, for a browser that stores nothing. */}
          <ButtonLink href={`/events/${id}/duel/referee#${desk.refereeKey}`} variant="primary">
            {duel.finished ? 'See how it ended' : 'Run the duel'}
          </ButtonLink>
          <LinkField label="The board, for a big screen and spectators" url={`${url}/duel`} />
        </>
      )}
    </div>
  );
}
