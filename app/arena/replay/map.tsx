import { useMemo, type CSSProperties, type ReactNode } from 'react';
import type { Arena } from '@/lib/arena/arenas';
import { totalOf, wearOf } from '@/lib/arena/explanation';
import type { Frame } from '@/lib/arena/recording';
import type { Contender } from '../contender';
import { boundsOf, Floor, INCH, viewBoxOf } from '../floor';
import { CounterFace } from '../marks';
import { Dropped } from './dropped';
import { degreesOf, trackOf, viewOf, WHOLE_FLOOR } from './view';

const GLIDES = 'ease-linear motion-safe:transition-transform motion-safe:duration-(--glide)';
/** In phases: how long a track stays bold, and a shot or a figure of damage stays at all. */
const FRESH_TRACK = 12;
const AFTERGLOW = 3;
/** A silhouette has a margin, which a counter on the map has no room for. */
const FACE_SCALE = 1.15;

interface Moment {
  frames: readonly Frame[];
  index: number;
}

function Track({ contender: { seat, color }, frames, index }: Moment & { contender: Contender }): ReactNode {
  const whole = useMemo(() => trackOf(frames, seat), [frames, seat]);
  return (
    <g style={{ stroke: color }}>
      {index === 0 && <polyline points={whole} strokeWidth={4} strokeDasharray="1 9" opacity={0.7} />}
      <polyline points={trackOf(frames.slice(0, index + 1), seat)} strokeWidth={2.5} opacity={0.45} />
      <polyline
        points={trackOf(frames.slice(Math.max(0, index - FRESH_TRACK), index + 1), seat)}
        strokeWidth={5}
        opacity={0.45}
      />
    </g>
  );
}

function Shots({ frames, index }: Moment): ReactNode {
  return Array.from({ length: AFTERGLOW }, (_, age) => (
    <g key={index - age} opacity={1 / (1 + 2 * age)}>
      {frames[index - age]?.shots.map(({ from, to, hits }, nth) => (
        <g key={nth} data-shot>
          <path
            d={`M${from.x * INCH} ${from.y * INCH}L${to.x * INCH} ${to.y * INCH}`}
            strokeWidth={hits ? 3 : 1.5}
            strokeDasharray={hits ? undefined : '6 7'}
            className={hits ? 'stroke-bad' : 'stroke-muted'}
          />
          <circle cx={from.x * INCH} cy={from.y * INCH} r={4} className="fill-warn" />
          {hits && <circle cx={to.x * INCH} cy={to.y * INCH} r={INCH * 0.6} className="fill-bad/20 stroke-bad" />}
        </g>
      ))}
    </g>
  ));
}

function Car({ contender, frames, index }: Moment & { contender: Contender }): ReactNode {
  const { seat, vehicle, paint, color } = contender;
  const degrees = useMemo(() => degreesOf(frames, seat), [frames, seat]);
  const state = frames[index]?.vehicles[seat];
  if (!state) return null;
  const { box, sheet, out } = state;
  const bounds = boundsOf(box);
  const { x, y, width, height } = bounds;
  const wear = wearOf(vehicle, sheet.damage);
  const edges = {
    front: `M${-x} ${y}v${height}`,
    back: `M${x} ${y}v${height}`,
    left: `M${x} ${y}h${width}`,
    right: `M${x} ${-y}h${width}`,
  };
  const earlier = frames[Math.max(0, index - AFTERGLOW)]?.vehicles[seat]?.sheet.damage ?? {};
  const taken = totalOf(sheet.damage) - totalOf(earlier);
  const tagY = box.y < 1.5 ? INCH : -INCH;
  return (
    <g data-car className={GLIDES} style={{ transform: `translate(${box.x * INCH}px, ${box.y * INCH}px)` }}>
      {Object.keys(sheet.turnsBurnt).length > 0 && <circle r={INCH * 0.75} className="fill-accent/45" />}
      <g className={GLIDES} style={{ transform: `rotate(${degrees[index]}deg)` }} opacity={out ? 0.55 : 1}>
        <rect {...bounds} className="fill-panel" style={{ stroke: color }} />
        <CounterFace contender={contender} length={width * FACE_SCALE} width={height * FACE_SCALE} />
        <path d={`M${-x} ${y}h-4l4 4zM${-x} ${-y}h-4l4-4z`} className="fill-ink" />
        {Object.entries(edges).map(([side, d]) => {
          const { lost = 0, points = 1 } = wear.get(`0/armor/${side}`) ?? {};
          return lost > 0 && <path key={side} d={d} strokeWidth={1 + (3 * lost) / points} className="stroke-bad" />;
        })}
        {out && (
          <path d={`M${x} ${y}l${width} ${height}M${x} ${-y}l${width} ${-height}`} className="stroke-ink stroke-2" />
        )}
      </g>
      <g transform={`translate(0 ${tagY})`}>
        <circle r={12} fill={paint.shade} stroke={paint.hex} strokeWidth={2.5} />
        <text y={6.5} fontSize={19} textAnchor="middle" fill="white">
          {seat + 1}
        </text>
        {taken > 0 && (
          <text x={16} y={9} fontSize={28} strokeWidth={5} paintOrder="stroke" className="fill-bad stroke-ground">
            −{taken}
          </text>
        )}
      </g>
    </g>
  );
}

interface DuelMapProps extends Moment {
  arena: Arena;
  contenders: readonly Contender[];
  follows: boolean;
  /** How long a counter takes to reach its place. */
  glideMs: number;
}

export function DuelMap({ arena, contenders, follows, glideMs, ...moment }: DuelMapProps): ReactNode {
  const { frames, index } = moment;
  const { zoom, x, y } = follows && index > 0 ? viewOf(arena, frames, index) : WHOLE_FLOOR;
  const glide: CSSProperties & Record<'--glide', string> = { '--glide': `${glideMs}ms` };
  return (
    <svg
      role="img"
      aria-label={`${arena.name}, from above`}
      viewBox={viewBoxOf(arena)}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={glide}
      className="font-display w-full rounded-sm font-semibold select-none"
    >
      <g className={GLIDES} style={{ transform: `scale(${zoom}) translate(${-x * INCH}px, ${-y * INCH}px)` }}>
        <Floor arena={arena} />
        {contenders.map((contender) => (
          <Track key={contender.seat} contender={contender} {...moment} />
        ))}
        {frames[index]?.markers.map((marker, nth) => (
          <Dropped key={nth} {...marker} />
        ))}
        <Shots {...moment} />
        {contenders.map((contender) => (
          <Car key={contender.seat} contender={contender} {...moment} />
        ))}
      </g>
    </svg>
  );
}
