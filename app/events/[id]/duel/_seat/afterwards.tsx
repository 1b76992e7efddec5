import type { ReactNode } from 'react';
import { Panel } from '@/app/_components/ui/panel';
import { displayName } from '@/lib/design/queries';
import type { SharedDuel } from '@/lib/events/duel/api';
import { alarmsOf } from '@/lib/play/alarms';
import { drawDamage } from '@/lib/play/drawing';
import { DrawingSvg } from '@/lib/sheet/render/svg';
import { componentsOf } from '@/lib/combat/vehicle';
import { Parts } from '@/app/play/damage-tab';
import { isolated } from '@/lib/sheet/page/scripts';
import { BillTables } from './bill';
import { useSituation, type OpenSeat } from './use-situation';

/** A vehicle as the duel has left it. */
export function Afterwards({ duel, seat }: { duel: SharedDuel; seat: OpenSeat }): ReactNode {
  const now = useSituation(duel, seat);
  const damaged = componentsOf(now.vehicle).filter(({ key }) => now.sheet.damage[key]);
  return (
    <Panel
      title="Afterwards"
      aside={`${isolated(seat.player)}: ${isolated(displayName(seat.design))}`}
      className="@container"
    >
      <div className="grid grid-cols-1 items-start gap-6 @3xl:grid-cols-2">
        {seat.bill && <BillTables bill={seat.bill} />}
        <section aria-label="Final state" className="grid grid-cols-1 gap-2">
          <h3 className="caption">Final state</h3>
          <p className="text-bad font-semibold empty:hidden">{alarmsOf(now, seat.firepower).join(' · ')}</p>
          {damaged.length === 0 && <p className="text-muted text-sm">Not a scratch.</p>}
          <Parts now={now} act={() => undefined} heldBy="player" parts={damaged} />
          <div className="drafting rounded-sm border p-2">
            <DrawingSvg drawing={drawDamage(now)} className="max-h-144 w-full" />
          </div>
        </section>
      </div>
    </Panel>
  );
}
