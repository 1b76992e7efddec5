import type { ReactNode } from 'react';
import { FieldRow } from '@/app/_components/calculators/fields';
import { Select } from '@/app/_components/form/select';
import { called, colourOf, type GeoffAction, type GeoffGame, type GeoffVehicle } from '@/lib/games/furious-geoff/state';
import type { PendingProps } from './use-pending';

export interface TableProps extends PendingProps {
  game: GeoffGame;
  dispatch: (action: GeoffAction) => void;
}

/** In the order of `COLOURS`. They stand for real dice, so they are the same in either theme. */
const DIE_LOOKS = [
  'bg-red-700 text-white',
  'bg-blue-700 text-white',
  'bg-green-700 text-white',
  'bg-yellow-300 text-black',
  'bg-purple-700 text-white',
  'bg-orange-400 text-black',
];

/** With no face, it shows its colour's initial. */
export function Die({ band, face }: { band: number; face?: number | null }): ReactNode {
  const colour = colourOf(band);
  return (
    <span
      role="img"
      aria-label={`${colour} die${face ? ` showing ${face}` : ''}`}
      className={`font-display inline-grid size-7 shrink-0 place-items-center rounded-md text-lg leading-none font-semibold ${DIE_LOOKS[band]}`}
    >
      {face ?? colour[0]}
    </span>
  );
}

export function TargetField({
  targets,
  target,
  onChange,
}: {
  targets: GeoffVehicle[];
  target: GeoffVehicle;
  onChange: (id: number) => void;
}): ReactNode {
  return (
    <FieldRow label="Target">
      <Select
        aria-label="Target"
        className="w-64"
        value={String(target.id)}
        choices={targets.map((other) => ({ value: String(other.id), label: called(other) }))}
        onChange={(id) => onChange(Number(id))}
      />
    </FieldRow>
  );
}
