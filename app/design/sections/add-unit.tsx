import type { ReactNode } from 'react';
import { families, type Family } from '@/lib/catalog';
import { attachUnit } from '@/lib/design/body-edits';
import { bodyOf, isTowed } from '@/lib/design/queries';
import { bodyOptions } from '../picker/body-options';
import { AddPicker } from '../picker/picker';
import { useSelected } from '../session/context';

/** Offers a sidecar, a carrier or a trailer, until the design has one. */
export function AddUnit({ family }: { family: Family }): ReactNode {
  const { towed, name } = families[family];
  const taken = useSelected(({ evaluation }) =>
    evaluation.design.units.some((unit) => (towed ? isTowed(unit) : bodyOf(unit).family === family)),
  );
  const noun = towed ? 'Trailer' : name;
  return (
    !taken && (
      <AddPicker
        label={`Add a ${noun.toLowerCase()}`}
        options={() => bodyOptions(towed ? 'trailer' : family, family, (id) => (draft) => attachUnit(draft, id))}
      >
        {noun}
      </AddPicker>
    )
  );
}
