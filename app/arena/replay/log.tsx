import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import type { Frame } from '@/lib/arena/recording';
import type { Contender } from '../contender';
import { SeatNumber } from '../marks';

/** A long duel has thousands of lines, which would stall a scrub to its end. */
const PHASES_SHOWN = 30;

function linesOf({ log }: Frame, showsAll: boolean): Frame['log'] {
  return log.filter(({ routine }) => showsAll || !routine);
}

/** Joins the lines that follow one another about one vehicle. */
function passagesOf(lines: Frame['log']): { vehicle: number; text: string }[] {
  const passages: { vehicle: number; text: string }[] = [];
  for (const { vehicle, text } of lines) {
    const last = passages.at(-1);
    if (last?.vehicle === vehicle) last.text += ` ${text}`;
    else passages.push({ vehicle, text });
  }
  return passages;
}

interface EntryProps {
  frame: Frame;
  showsAll: boolean;
  contenders: readonly Contender[];
}

const Entry = memo(function Entry({ frame, showsAll, contenders }: EntryProps): ReactNode {
  return (
    <li className="text-muted last:text-ink">
      <p className="caption text-xs">{frame.phase === 0 ? 'Start' : `Turn ${frame.turn}, phase ${frame.phase}`}</p>
      {passagesOf(linesOf(frame, showsAll)).map(({ vehicle, text }, nth) => {
        const contender = contenders[vehicle];
        return (
          contender && (
            <p key={nth} className="mt-0.5 flex gap-1.5">
              <SeatNumber contender={contender} />
              <span className="min-w-0 pt-0.5 wrap-anywhere">
                <span className="font-semibold">{contender.name}:</span> {text}
              </span>
            </p>
          )
        );
      })}
    </li>
  );
});

interface LogProps {
  frames: readonly Frame[];
  index: number;
  contenders: readonly Contender[];
}

export function Log({ frames, index, contenders }: LogProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => void pane.current?.scrollTo({ top: pane.current.scrollHeight }), [index, showsAll]);
  const eventful = frames.slice(0, index + 1).filter((frame) => linesOf(frame, showsAll).length > 0);
  return (
    <div className="flex h-56 flex-col rounded-sm border @3xl:h-0 @3xl:min-h-full">
      <div className="flex items-center justify-between border-b px-2.5">
        <span className="caption">Log</span>
        <Checkbox checked={showsAll} onChange={setShowsAll}>
          Every move
        </Checkbox>
      </div>
      <div
        ref={pane}
        role="group"
        aria-label="Log"
        tabIndex={0}
        className="min-h-0 grow overflow-y-auto p-2.5 text-xs normal-nums -outline-offset-2"
      >
        {eventful.length === 0 && <p className="text-muted">No shots yet.</p>}
        {eventful.length > PHASES_SHOWN && <p className="text-muted mb-2">Go back in time for what came earlier.</p>}
        <ol className="space-y-2">
          {eventful.slice(-PHASES_SHOWN).map((frame) => (
            <Entry key={`${frame.turn}.${frame.phase}`} {...{ frame, showsAll, contenders }} />
          ))}
        </ol>
      </div>
    </div>
  );
}
