import type { ReactNode } from 'react';
import { Controller, type Control, type UseFormReturn } from 'react-hook-form';
import { ChoiceField, FieldRow, RangeField } from '@/app/_components/calculators/fields';
import { IconButton } from '@/app/_components/form/icon-button';
import { Select } from '@/app/_components/form/select';
import { LIMITS } from '@/lib/design/limits';
import { ARMAMENT_IDS, armamentName, gunLine, TYPE_IDS, TYPES } from '@/lib/games/furious-geoff/tables';
import { CREW, vehicleName, type Warband, type WarbandVehicle } from '@/lib/games/furious-geoff/warband';
import { plural } from '@/lib/stats/words';

const TYPE_CHOICES = TYPE_IDS.map((type) => ({ value: String(type), label: `${type}. ${TYPES[type].name}` }));
const ARMAMENTS = ARMAMENT_IDS.map((value) => ({ value, label: armamentName(value) }));
const ARCS = [
  { value: '45', label: '45° ahead' },
  { value: '360', label: '360°' },
];

interface VehicleFieldsProps {
  form: UseFormReturn<Warband>;
  vehicle: WarbandVehicle;
  index: number;
  onLead: () => void;
  onRemove: () => void;
}

function ArmamentField({ control, index }: { control: Control<Warband>; index: number }): ReactNode {
  const errorId = `armament-${index}-error`;
  return (
    <Controller
      control={control}
      name={`vehicles.${index}.armament`}
      render={({ field: { ref, value, onChange }, fieldState: { error } }) => (
        <div>
          <FieldRow label="Armament">
            <Select
              {...{ ref, value, onChange }}
              aria-label="Armament"
              aria-invalid={!!error}
              aria-describedby={error && errorId}
              choices={ARMAMENTS}
              className="w-56"
            />
          </FieldRow>
          {error && (
            <p id={errorId} role="alert" className="text-bad mt-1 text-sm wrap-anywhere">
              {error.message}
            </p>
          )}
        </div>
      )}
    />
  );
}

export function VehicleFields({ form, vehicle, index, onLead, onRemove }: VehicleFieldsProps): ReactNode {
  const { register, control } = form;
  const name = vehicleName(vehicle, index);
  return (
    <fieldset aria-label={`Vehicle ${index + 1}`} className="bg-panel min-w-0 space-y-1.5 rounded-sm border p-3">
      <div className="flex items-center gap-2">
        <input
          aria-label="Name"
          placeholder={name}
          autoComplete="off"
          maxLength={LIMITS.name}
          className="control w-full font-semibold"
          {...register(`vehicles.${index}.name`)}
        />
        <IconButton icon="close" label={`Remove ${name}`} onClick={onRemove} />
      </div>
      <Controller
        control={control}
        name={`vehicles.${index}.type`}
        render={({ field }) => (
          <FieldRow label="Type">
            <Select
              aria-label="Type"
              className="w-56"
              value={String(field.value)}
              choices={TYPE_CHOICES}
              onChange={(type) => field.onChange(Number(type))}
            />
          </FieldRow>
        )}
      />
      <ArmamentField control={control} index={index} />
      {vehicle.armament === 'crew' && (
        <Controller
          control={control}
          name={`vehicles.${index}.crew`}
          render={({ field }) => <RangeField label="Crew" range={CREW} value={field.value} onChange={field.onChange} />}
        />
      )}
      <Controller
        control={control}
        name={`vehicles.${index}.arc`}
        render={({ field }) => (
          <ChoiceField
            label="Firing arc"
            value={String(field.value)}
            choices={ARCS}
            onChange={(arc) => field.onChange(Number(arc))}
          />
        )}
      />
      <div className="flex items-center justify-between gap-2">
        <label className="flex min-h-10 cursor-pointer items-center gap-2 text-sm font-medium">
          <input type="radio" name="chief" className="size-4" checked={vehicle.chief} onChange={onLead} />
          War chief
        </label>
        <span className="text-muted text-sm">{plural(TYPES[vehicle.type].structure, 'structure point')}</span>
      </div>
      <p className="text-muted text-xs normal-nums">{gunLine(vehicle)}</p>
    </fieldset>
  );
}
