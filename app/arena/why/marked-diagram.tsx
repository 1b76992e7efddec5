import { useMemo, useState, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { totalOf, wearOf, weaponAccounts } from '@/lib/arena/explanation';
import type { VehicleTally } from '@/lib/arena/tally';
import { wholePercent } from '@/lib/arena/wording';
import { tiresOf, type CombatVehicle } from '@/lib/combat/vehicle';
import { drawDesign } from '@/lib/sheet/diagram';
import { DrawingSvg } from '@/lib/sheet/render/svg';
import type { Contender } from '../contender';
import { tenths } from './plots';

/** A part's key, how deeply to shade it from 0 to 1, and its tag. */
type Mark = readonly [key: string, depth: number, tag: string];

interface Layer {
  readonly label: string;
  readonly legend: string;
  readonly isHarm: boolean;
  marks(vehicle: CombatVehicle, own: VehicleTally, runs: number): Mark[];
}

function partsHit(vehicle: CombatVehicle, side: string): string[] {
  if (side === 'tire') return tiresOf(vehicle).map(({ key }) => key);
  if (side === 'turret')
    return vehicle.design.units.flatMap(({ mounts }, unit) => mounts.map(({ id }) => `${unit}/${id}`));
  return [`0/armor/${side}`];
}

const LAYERS = {
  taken: {
    label: 'Damage taken',
    legend: 'Points lost in an average duel, from half a point up. The deeper the red, the less of the part is left.',
    isHarm: true,
    marks: (vehicle, { damage }, runs) =>
      [...wearOf(vehicle, damage, runs)]
        .filter(([, { lost }]) => lost >= 0.05)
        .map(([key, { lost, points }]) => [key, lost / points, lost < 0.5 ? '' : `−${tenths(lost)}`]),
  },
  fatal: {
    label: 'Where it was killed',
    legend: 'The share of its deaths in which the last blow fell here.',
    isHarm: true,
    marks: (vehicle, { sides, causes }) =>
      Object.entries(sides).flatMap(([side, amount]) => {
        const share = amount / totalOf(causes);
        return partsHit(vehicle, side).map((key, nth): Mark => [key, share, nth === 0 ? wholePercent(share) : '']);
      }),
  },
  dealt: {
    label: 'Damage dealt',
    legend: 'Points that each weapon dealt in an average duel.',
    isHarm: false,
    marks: (vehicle, own, runs) =>
      weaponAccounts(vehicle, own, runs).map(({ key, dealt, fired }) => [
        key,
        dealt && (dealt * runs) / totalOf(own.dealt),
        fired > 0 ? tenths(dealt) : 'unfired',
      ]),
  },
  left: {
    label: 'Ammunition left',
    legend: 'Shots left at the end of an average duel.',
    isHarm: false,
    marks: (vehicle, own, runs) =>
      weaponAccounts(vehicle, own, runs).flatMap(({ key, ammunition }): Mark[] =>
        ammunition?.loaded ? [[key, ammunition.left / ammunition.loaded, tenths(ammunition.left)]] : [],
      ),
  },
} as const satisfies Record<string, Layer>;

type LayerId = keyof typeof LAYERS;

const CHOICES = (Object.keys(LAYERS) as LayerId[]).map((value) => ({ value, label: LAYERS[value].label }));

interface MarkedDiagramProps {
  contender: Contender;
  own: VehicleTally;
  runs: number;
}

export function MarkedDiagram({ contender: { vehicle }, own, runs }: MarkedDiagramProps): ReactNode {
  const [layer, setLayer] = useState<LayerId>('taken');
  const drawing = useMemo(() => drawDesign(vehicle.design), [vehicle]);
  const picture = useMemo(() => <DrawingSvg drawing={drawing} className="max-h-128 w-full" />, [drawing]);
  const { label, legend, isHarm, marks } = LAYERS[layer];
  const fill = isHarm ? 'fill-bad' : 'fill-good';
  const placed = marks(vehicle, own, runs).flatMap(([key, depth, tag]) =>
    drawing.pieces.flatMap(({ part, x, y, width, height }) =>
      part?.key === key ? [{ part, depth, tag, bounds: { x, y, width, height } }] : [],
    ),
  );
  return (
    <figure className="drafting space-y-2 rounded-sm border p-2">
      <Select
        aria-label="Shown on the diagram"
        value={layer}
        choices={CHOICES}
        onChange={setLayer}
        className="w-full"
      />
      <div className="relative">
        {picture}
        <svg
          role="img"
          aria-label={`${label}. ${placed.flatMap(({ part, tag }) => (tag ? `${part.name}: ${tag}.` : [])).join(' ')}`}
          viewBox={`0 0 ${Math.ceil(drawing.width)} ${Math.ceil(drawing.height)}`}
          textAnchor="middle"
          className="font-display pointer-events-none absolute inset-0 size-full overflow-visible font-semibold"
        >
          {placed.map(({ part, depth, bounds }) => (
            <rect key={part.key} {...bounds} rx={3} fillOpacity={0.06 + 0.55 * depth} className={fill} />
          ))}
          {placed.map(
            ({ part, tag, bounds: { x, y, width, height } }) =>
              tag && (
                <g key={part.key} transform={`translate(${x + width / 2} ${y + height + 2})`}>
                  <rect
                    x={-3 - tag.length * 2.1}
                    y={-5}
                    width={6 + tag.length * 4.2}
                    height={11}
                    rx={5.5}
                    className={fill}
                  />
                  <text y={3.8} fontSize={9.5} className="fill-panel">
                    {tag}
                  </text>
                </g>
              ),
          )}
        </svg>
      </div>
      <figcaption className="text-muted text-center text-xs">{legend}</figcaption>
    </figure>
  );
}
