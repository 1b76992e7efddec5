import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { awaited } from '@/lib/events/duel/prompts';
import { Score } from '../_board/board';
import { Clock } from '../_board/clock';
import { Log } from '../_board/log';
import { Roster } from '../_board/roster';
import { Afterwards } from '../_seat/afterwards';
import { Seat } from '../_seat/seat';
import { openSeat } from '../_seat/use-situation';
import { ClockControls, Settings, type ConsoleProps } from './controls';
import { Proposals } from './proposals';
import { SeatCode } from './seat-code';

interface SeatChoice {
  /** The entry whose sheet is open. */
  opened?: string;
  open: (entry?: string) => void;
}

function Table({ opened, open, ...props }: ConsoleProps & SeatChoice): ReactNode {
  const { duel, sender } = props;
  const [coded, setCoded] = useState<string>();
  const codedSeat = duel.vehicles.find(({ entry }) => entry === coded);
  return (
    <>
      <Clock duel={duel}>{!duel.finished && <ClockControls {...props} />}</Clock>
      {!duel.finished && <Proposals duel={duel} send={sender.send} />}
      <Roster
        duel={duel}
        controls={({ entry, absent }) => (
          <>
            <Button
              size="sm"
              variant={entry === opened ? 'primary' : 'plain'}
              aria-pressed={entry === opened}
              onClick={() => open(entry === opened ? undefined : entry)}
            >
              Sheet
            </Button>
            <Button size="sm" onClick={() => setCoded(entry)}>
              QR code
            </Button>
            {!duel.finished && (
              <Button
                size="sm"
                className="w-20"
                onClick={() => sender.send({ type: 'absent', entry, absent: !absent })}
              >
                {absent ? 'Is back' : 'Skip'}
              </Button>
            )}
          </>
        )}
      />
      {codedSeat && <SeatCode {...props} seat={codedSeat} onClose={() => setCoded(undefined)} />}
    </>
  );
}

/** A laptop has the table beside the open sheet. A phone has one or the other. */
export function Console({ opened, open, ...props }: ConsoleProps & SeatChoice): ReactNode {
  const { duel, sender } = props;
  const seat = openSeat(duel, opened);
  const [next] = awaited(duel);
  const aside = (
    <div className="flex shrink-0 gap-1.5">
      {next && next.entry !== opened && !duel.finished && (
        <Button size="sm" variant="primary" className="max-w-36" onClick={() => open(next.entry)}>
          <span className="truncate">Play {next.player}</span>
        </Button>
      )}
      <Button size="sm" onClick={() => open()}>
        Close
      </Button>
    </div>
  );
  const records = (
    <>
      <Score duel={duel} />
      <Log {...props} />
    </>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
      <fieldset disabled={sender.stalled} className={`grid min-w-0 grid-cols-1 gap-4 ${seat ? 'max-lg:hidden' : ''}`}>
        <Table {...props} {...{ opened, open }} />
        {seat && records}
        {!duel.finished && <Settings {...props} />}
      </fieldset>
      {!seat && <div className="grid grid-cols-1 gap-4">{records}</div>}
      {seat && duel.finished && (
        <div className="grid grid-cols-1 gap-2">
          {aside}
          <Afterwards key={seat.entry} duel={duel} seat={seat} />
        </div>
      )}
      {seat && !duel.finished && (
        <div className="max-sm:-mx-3">
          <Seat key={seat.entry} {...props} {...{ seat, aside }} />
        </div>
      )}
    </div>
  );
}
