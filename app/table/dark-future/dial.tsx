import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { pointAt, sector } from '@/lib/games/bearing';
import { SHARPEST_TURN } from '@/lib/games/dark-future/off-road';
import { CarGlyph } from '../car-glyph';

const RADIUS = 150;
const VIEW = { x: -36, y: -180, width: 220, height: 214 };
const MARKS = Array.from({ length: SHARPEST_TURN / 5 + 1 }, (_, index) => index * 5);
const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -SHARPEST_TURN,
  End: SHARPEST_TURN,
};

interface DialProps {
  angle: number;
  /** Turns up to this one are shaded as safe. */
  safeUpTo: number;
  onChange: (angle: number) => void;
}

function Mark({ degrees }: { degrees: number }): ReactNode {
  const [x, y] = pointAt(degrees, RADIUS + 19).map(Math.round);
  const major = degrees % 15 === 0;
  return (
    <>
      <path d={`M0 ${-RADIUS}v${major ? 11 : 6}`} transform={`rotate(${degrees})`} className="stroke-ink" />
      {major && (
        <text x={x} y={y} dy={4} fontSize={12} textAnchor="middle" className="fill-muted">
          {degrees}°
        </text>
      )}
    </>
  );
}

export function Dial({ angle, safeUpTo, onChange }: DialProps): ReactNode {
  const turnTo = (degrees: number): void => onChange(Math.min(SHARPEST_TURN, Math.max(0, Math.round(degrees))));
  const follow = ({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    turnTo((Math.atan2(x, -y) * 180) / Math.PI);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    turnTo(angle + step);
  };

  return (
    <svg
      role="slider"
      tabIndex={0}
      aria-label="Turn dial"
      aria-valuemin={0}
      aria-valuemax={SHARPEST_TURN}
      aria-valuenow={angle}
      aria-valuetext={`${angle} degrees`}
      viewBox={`${VIEW.x} ${VIEW.y} ${VIEW.width} ${VIEW.height}`}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)}
      className="font-display mx-auto w-60 cursor-pointer touch-none font-semibold select-none"
    >
      <path d={sector(0, SHARPEST_TURN, RADIUS)} className="fill-sunken stroke-muted" />
      {safeUpTo > 0 && <path d={sector(0, safeUpTo, RADIUS)} className="fill-good/20 stroke-good" />}
      {MARKS.map((degrees) => (
        <Mark key={degrees} degrees={degrees} />
      ))}
      <g transform={`rotate(${angle})`}>
        <path d={`M0 0V${-RADIUS}`} strokeWidth={2.5} className="stroke-accent" />
        <circle cy={-RADIUS} r={9} strokeWidth={2} className="fill-accent stroke-panel" />
        <CarGlyph />
      </g>
    </svg>
  );
}
