import type { ReactNode } from 'react';
import { STEP_DEGREES } from '@/lib/arena/geometry';
import type { Frame } from '@/lib/arena/recording';
import type { CounterKind } from '@/lib/catalog';
import { capitalized } from '@/lib/stats/words';
import { boundsOf, INCH } from '../floor';

const DOTS = 'M-5-5h0M5-5h0M0 0h0M-5 5h0M5 5h0';
const CROSSES = 'M-7-7l5 5m0-5l-5 5M2-4l5 5m0-5l-5 5M-5 2l5 5m0-5l-5 5';
const WAVE = 'M-7 0q3.5-5 7 0t7 0';

/** Each has a sign of its own as well as a color. Clouds and slicks have round corners. */
const LOOKS: Readonly<Record<CounterKind, { ground: string; ink: string; sign: string; isRound?: boolean }>> = {
  mines: { ground: 'fill-bad/15', ink: 'stroke-bad stroke-4', sign: DOTS },
  spikes: { ground: 'fill-ink/8', ink: 'stroke-ink', sign: CROSSES },
  debris: { ground: 'fill-ink/8', ink: 'stroke-muted stroke-3', sign: DOTS },
  oil: { ground: 'fill-rubber stroke-muted', ink: 'stroke-glass', sign: WAVE, isRound: true },
  'flaming-oil': { ground: 'fill-accent/80', ink: 'stroke-on-accent', sign: 'M-7 4l3-8 4 8 3-8 4 8', isRound: true },
  ice: { ground: 'fill-glass', ink: 'stroke-ink', sign: 'M-6 4l6-8m0 8l6-8', isRound: true },
  smoke: { ground: 'fill-muted/35', ink: '', sign: '', isRound: true },
  paint: { ground: 'fill-warn/45', ink: 'stroke-warn stroke-2', sign: DOTS, isRound: true },
};

export function Dropped({ kind, box }: Frame['markers'][number]): ReactNode {
  const { ground, ink, sign, isRound } = LOOKS[kind];
  return (
    <g transform={`translate(${box.x * INCH} ${box.y * INCH}) rotate(${box.heading * STEP_DEGREES})`}>
      <title>{capitalized(kind.replace('-', ' '))}</title>
      <rect {...boundsOf(box)} rx={isRound ? INCH / 4 : 1} className={ground} />
      {sign && <path d={sign} className={ink} />}
    </g>
  );
}
