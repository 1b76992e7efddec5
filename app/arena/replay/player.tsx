import { useEffect, useState, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Icon } from '@/app/_components/form/icon';
import { Segmented } from '@/app/_components/form/segmented';
import { Button } from '@/app/_components/ui/button';
import { REPEATS } from '@/app/_components/ui/double-tap';
import type { Arena } from '@/lib/arena/arenas';
import type { Recording } from '@/lib/arena/recording';
import { PHASES } from '@/lib/combat/state';
import type { Contender } from '../contender';
import { Gauges } from './gauges';
import { Log } from './log';
import { DuelMap } from './map';

/** A turn is a second. */
const PHASE_MS = 1000 / PHASES;
const PACES = [
  { value: '0.5', label: '½×' },
  { value: '1', label: '1×' },
  { value: '2', label: '2×' },
] as const;

/** The whole floor makes a counter small. A moving view is not for those who ask for less motion. */
function followsAtFirst(): boolean {
  return matchMedia('(prefers-reduced-motion: no-preference)').matches;
}

interface PlayerProps {
  arena: Arena;
  recording: Recording;
  contenders: readonly Contender[];
}

export function Player({ arena, recording: { frames, winner }, contenders }: PlayerProps): ReactNode {
  const [index, setIndex] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(false);
  const [pace, setPace] = useState<(typeof PACES)[number]['value']>('1');
  const [follows, setFollows] = useState(followsAtFirst);
  const last = frames.length - 1;
  const isPlaying = wantsPlay && index < last;
  const phaseMs = PHASE_MS / Number(pace);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => setIndex((current) => Math.min(last, current + 1)), phaseMs);
    return () => clearInterval(timer);
  }, [isPlaying, phaseMs, last]);

  const frame = frames[index];
  if (!frame) return null;
  const goTo = (next: number): void => {
    setWantsPlay(false);
    setIndex(Math.max(0, Math.min(last, next)));
  };
  const toggle = (): void => {
    if (index === last) setIndex(0);
    setWantsPlay(!isPlaying);
  };
  const clock = frame.phase === 0 ? 'At the gates' : `Turn ${frame.turn}, phase ${frame.phase}`;
  const ending = winner === null ? 'A draw' : `${contenders[winner]?.name} wins`;

  return (
    <div className="@container">
      <div className="grid grid-cols-1 gap-3 @3xl:grid-cols-[minmax(0,1fr)_15rem]">
        <div className="space-y-2">
          <div className="relative">
            <DuelMap
              {...{ arena, frames, index, contenders, follows }}
              glideMs={isPlaying && index > 0 ? phaseMs : 0}
            />
            <p
              role="status"
              className="font-display bg-panel/90 text-accent absolute top-1 @lg:top-3 left-1/2 max-w-[90%] -translate-x-1/2 truncate rounded-md border-4 border-double border-current px-2 text-sm font-semibold @lg:px-3 @lg:text-xl tracking-wider uppercase empty:border-0 empty:p-0"
            >
              {index === last ? ending : null}
            </p>
          </div>
          <input
            type="range"
            aria-label="Time"
            aria-valuetext={clock}
            max={last}
            value={index}
            onChange={({ target }) => goTo(target.valueAsNumber)}
            className="accent-accent block h-6 w-full cursor-pointer"
          />
          <div className="flex flex-wrap items-center gap-2">
            <Button variant="primary" className="w-20" onClick={toggle}>
              {isPlaying ? 'Pause' : 'Play'}
            </Button>
            <Button aria-label="Previous phase" className="px-0!" onClick={() => goTo(index - 1)} {...REPEATS}>
              <Icon name="right" className="rotate-180" />
            </Button>
            <Button aria-label="Next phase" className="px-0!" onClick={() => goTo(index + 1)} {...REPEATS}>
              <Icon name="right" />
            </Button>
            <span className="font-display min-w-24 grow font-semibold whitespace-nowrap">{clock}</span>
            <Segmented label="Pace" value={pace} choices={PACES} onChange={setPace} />
            <Checkbox checked={follows} onChange={setFollows}>
              Follow the cars
            </Checkbox>
          </div>
        </div>
        <Log {...{ frames, index, contenders }} />
        <Gauges {...{ frame, contenders }} />
      </div>
    </div>
  );
}
