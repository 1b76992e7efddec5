import type { ReactNode } from 'react';
import { FieldRow } from '@/app/_components/calculators/fields';
import { Checkbox } from '@/app/_components/form/checkbox';
import { NumberInput } from '@/app/_components/form/number-input';
import { Select, type Choice } from '@/app/_components/form/select';
import { Chips } from '@/app/_components/table/chips';
import { Fold } from '@/app/_components/table/fold';
import { LONGEST_RANGE } from '@/lib/combat/actions';
import { AIMED_PARTS, isEnd, partsToAimAt, TARGETS, VISIBILITIES, type Aim } from '@/lib/combat/targeting';
import type { Arc } from '@/lib/stats/arcs';
import { capitalized } from '@/lib/stats/words';
import { SpeedField } from './speed-field';

export const DEFAULT_AIM: Aim = { target: 'car', range: 3, arc: 'front', side: 'front', targetSpeed: 20 };

const SIDES = (['front', 'left', 'right', 'back'] as const).map((arc) => [arc, capitalized(arc)] as const);
const LONGEST_NAME = 40;

function choicesOf<Key extends string>(table: Readonly<Record<Key, { readonly name: string }>>): Choice<Key>[] {
  return (Object.keys(table) as Key[]).map((value) => ({ value, label: table[value].name }));
}

function isSideToSide({ arc, side, from = side }: Aim): boolean {
  return !isEnd(arc) && !isEnd(from);
}

/** Drops what a change of target or side has made meaningless. */
export function tidied(aim: Aim): Aim {
  return {
    ...aim,
    part: aim.part && partsToAimAt(aim.target, aim.side).includes(aim.part) ? aim.part : undefined,
    from: aim.from === aim.side ? undefined : aim.from,
    approaching: (aim.approaching && isSideToSide(aim)) || undefined,
  };
}

interface PartProps {
  aim: Aim;
  shows: (field: keyof Aim) => boolean;
  change: (change: Partial<Aim>) => void;
}

function RarerFields({ aim, shows, change }: PartProps): ReactNode {
  const parts = partsToAimAt(aim.target, aim.side);
  const inForce = [
    aim.name && shows('name') && `“${aim.name}”`,
    aim.part && AIMED_PARTS[aim.part].name.toLowerCase(),
    aim.from && `from its ${aim.from} arc`,
    aim.smoke && 'smoke',
    aim.visibility && VISIBILITIES[aim.visibility].value && VISIBILITIES[aim.visibility].name.toLowerCase(),
    aim.inRubble && 'rubble',
    aim.blinded && 'blinded',
  ].filter(Boolean);
  return (
    <Fold title={inForce.length > 0 ? 'More' : 'More: a tire, smoke, weather…'} inForce={inForce.join(', ')}>
      {shows('part') && parts.length > 0 && (
        <FieldRow label="Aim at">
          <Select
            aria-label="Aim at"
            value={aim.part ?? ''}
            choices={[
              { value: '', label: 'The vehicle' },
              ...parts.map((value) => ({ value, label: AIMED_PARTS[value].name })),
            ]}
            onChange={(part) => change({ part: part || undefined })}
          />
        </FieldRow>
      )}
      {shows('from') && (
        <FieldRow label="Its arc that you are in">
          <Select<Arc>
            aria-label="Its arc that you are in"
            value={aim.from ?? aim.side}
            choices={SIDES.map(([value, label]) => ({ value, label }))}
            onChange={(from) => change({ from })}
          />
        </FieldRow>
      )}
      {shows('smoke') && (
        <FieldRow label="Inches of smoke or paint">
          <NumberInput
            decimal
            label="Inches of smoke or paint"
            value={aim.smoke ?? 0}
            max={LONGEST_RANGE}
            step={0.5}
            onChange={(smoke) => change({ smoke: smoke || undefined })}
          />
        </FieldRow>
      )}
      {shows('visibility') && (
        <FieldRow label="Visibility">
          <Select
            aria-label="Visibility"
            value={aim.visibility ?? 'clear'}
            choices={choicesOf(VISIBILITIES)}
            onChange={(visibility) => change({ visibility })}
          />
        </FieldRow>
      )}
      {shows('inRubble') && (
        <Checkbox checked={!!aim.inRubble} onChange={(inRubble) => change({ inRubble })}>
          The target is in rubble
        </Checkbox>
      )}
      {shows('blinded') && (
        <Checkbox checked={!!aim.blinded} onChange={(blinded) => change({ blinded })}>
          Blinded by a searchlight
        </Checkbox>
      )}
      {shows('name') && (
        <label className="grid grid-cols-1 gap-1 text-sm font-medium">
          Its name, to tell targets apart for sustained fire
          <input
            className="control"
            autoComplete="off"
            maxLength={LONGEST_NAME}
            value={aim.name ?? ''}
            onChange={({ target }) => change({ name: target.value || undefined })}
          />
        </label>
      )}
    </Fold>
  );
}

interface AimFieldsProps {
  aim: Aim;
  /** Those that the caller knows already, or has no use for. */
  hidden?: readonly (keyof Aim)[];
  onChange: (aim: Aim) => void;
  /** Further controls, which go with the side that is fired at. */
  afterSide?: ReactNode;
}

/** What people measure on the table before a shot. */
export function AimFields({ aim, hidden = [], onChange, afterSide }: AimFieldsProps): ReactNode {
  const shows = (field: keyof Aim): boolean => !hidden.includes(field);
  const change = (changed: Partial<Aim>): void => onChange(tidied({ ...aim, ...changed }));
  return (
    <div className="grid grid-cols-1 gap-2">
      {shows('target') && (
        <FieldRow label="Kind of target">
          <Select
            aria-label="Kind of target"
            value={aim.target}
            choices={choicesOf(TARGETS)}
            onChange={(target) => change({ target })}
          />
        </FieldRow>
      )}
      {shows('range') && (
        <FieldRow label="Range, inches">
          <NumberInput
            decimal
            label="Range"
            value={aim.range}
            max={LONGEST_RANGE}
            onChange={(range) => change({ range })}
          />
        </FieldRow>
      )}
      {shows('targetSpeed') && (
        <SpeedField label="Its speed" value={aim.targetSpeed} onChange={(targetSpeed) => change({ targetSpeed })} />
      )}
      {shows('side') && (
        <Chips
          captioned
          label="Its side that you fire at"
          value={aim.side}
          choices={SIDES}
          onChange={(side) => change({ side })}
        />
      )}
      {afterSide}
      {shows('arc') && (
        <Chips
          captioned
          label="Your side that faces it"
          value={aim.arc}
          choices={SIDES}
          onChange={(arc) => change({ arc })}
        />
      )}
      {shows('approaching') && isSideToSide(aim) && (
        <Checkbox checked={!!aim.approaching} onChange={(approaching) => change({ approaching })}>
          You are moving toward each other
        </Checkbox>
      )}
      <RarerFields {...{ aim, shows, change }} />
    </div>
  );
}
