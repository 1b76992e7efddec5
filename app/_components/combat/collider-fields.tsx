import type { ReactNode } from 'react';
import { FieldRow } from '@/app/_components/calculators/fields';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Select } from '@/app/_components/form/select';
import type { Collider } from '@/lib/combat/impact';
import { collisionModifier } from '@/lib/stats/driving';
import { number, pounds } from '@/lib/stats/format';
import { SpeedField } from './speed-field';

export const DEFAULT_COLLIDER: Collider = { speed: 20, modifier: 1 };

/** The heaviest weight of each class, as far as the table of speeds after a collision goes. */
const CLASS_TOPS = [2000, ...Array.from({ length: 21 }, (_, nth) => 4000 * (nth + 1))];

/** In thirds, which are exact. */
function classOf(modifier: number): string {
  return String(Math.round(modifier * 3));
}

const WEIGHT_CLASSES = CLASS_TOPS.map((top, nth) => ({
  value: classOf(collisionModifier(top)),
  label: `${nth === 0 ? 'Up to ' : `${number((CLASS_TOPS[nth - 1] ?? 0) + 1)}–`}${pounds(top)}`,
}));

interface ColliderFieldsProps {
  /** Names the group, such as "The other vehicle". */
  label: string;
  collider: Collider;
  /** Those that the caller knows already, or has no use for. */
  hidden?: readonly (keyof Collider)[];
  onChange: (collider: Collider) => void;
}

/** One party to a collision, as its player would describe it across the table. */
export function ColliderFields({ label, collider, hidden = [], onChange }: ColliderFieldsProps): ReactNode {
  const shows = (field: keyof Collider): boolean => !hidden.includes(field);
  const change = (changed: Partial<Collider>): void => onChange({ ...collider, ...changed });
  return (
    <div role="group" aria-label={label} className="grid grid-cols-1 gap-1.5">
      <p className="caption">{label}</p>
      {shows('modifier') && (
        <FieldRow label="Weight">
          <Select
            aria-label="Weight"
            value={classOf(collider.modifier)}
            choices={WEIGHT_CLASSES}
            onChange={(thirds) => change({ modifier: Number(thirds) / 3 })}
          />
        </FieldRow>
      )}
      {shows('speed') && <SpeedField label="Speed" value={collider.speed} onChange={(speed) => change({ speed })} />}
      <div>
        {shows('ramplate') && (
          <Checkbox checked={!!collider.ramplate} onChange={(ramplate) => change({ ramplate })}>
            Ramplate where they meet
          </Checkbox>
        )}
        {shows('extraDice') && (
          <Checkbox checked={!!collider.extraDice} onChange={(spiked) => change({ extraDice: Number(spiked) })}>
            Bumper spikes where they meet
          </Checkbox>
        )}
        {shows('frailty') && (
          <Checkbox checked={(collider.frailty ?? 1) > 1} onChange={(frail) => change({ frailty: frail ? 2 : 1 })}>
            Carbon-aluminum frame
          </Checkbox>
        )}
      </div>
    </div>
  );
}
