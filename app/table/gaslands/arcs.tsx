import type { ReactNode } from 'react';
import { OurReading } from '@/app/_components/calculators/answer';
import { Panel } from '@/app/_components/ui/panel';
import { sector } from '@/lib/games/bearing';
import { DRIVING_POSITIONS } from '@/lib/games/gaslands/house-rules';
import { BikeGlyph, CarGlyph } from '../car-glyph';

const REACH = 50;
const SIDES = { left: 'left and front', centre: 'left, front and right', motorcycle: 'all round' } as const;

function Arc({ position }: { position: keyof typeof DRIVING_POSITIONS }): ReactNode {
  const { name, arc, grenades } = DRIVING_POSITIONS[position];
  const [from, to] = arc;
  const seat = `translate(${position === 'left' ? -6 : 0} 0)`;
  const covers = `${to - from}°, ${SIDES[position]}`;
  return (
    <figure className="text-center">
      <svg
        role="img"
        aria-label={`${name}: ${covers}`}
        viewBox="-58 -54 116 108"
        className="drafting rounded-sm border"
      >
        {position === 'motorcycle' ? <BikeGlyph /> : <CarGlyph />}
        <g transform={seat}>
          <path d={sector(from, to, REACH)} className="fill-accent/25 stroke-accent" />
          <circle r={3.5} className="fill-accent stroke-ink" />
        </g>
      </svg>
      <figcaption className="mt-1 text-xs normal-nums">
        <strong className="font-display block text-base leading-tight font-semibold">{name}</strong>
        {covers}
        {grenades && '; grenades and gas grenades too'}
      </figcaption>
    </figure>
  );
}

export function Arcs(): ReactNode {
  return (
    <Panel title="The driver’s arc" aside="Shooting phase">
      <div className="space-y-3">
        <p className="text-sm">The driver fires either one fixed-arc weapon or a pistol. The pistol usually covers:</p>
        <div className="grid grid-cols-3 gap-2">
          <Arc position="left" />
          <Arc position="centre" />
          <Arc position="motorcycle" />
        </div>
        <OurReading>the 90° arc runs from straight ahead to straight out of the driver’s window.</OurReading>
      </div>
    </Panel>
  );
}
