import { useEffect, useRef, type ReactNode } from 'react';
import { families, type Family } from '@/lib/catalog';
import { bodyOf, isTowed } from '@/lib/design/queries';
import type { ListOptions } from '../picker/option';
import { AddPicker } from '../picker/picker';
import { useSelected, useSession } from '../session/context';

/** Offers a sidecar, a carrier or a trailer, until the design has one. */
export function AddUnit({ family }: { family: Family }): ReactNode {
  const { towed, name } = families[family];
  const { anchors } = useSession();
  const index = useSelected(({ evaluation }) =>
    evaluation.design.units.findIndex((unit) => (towed ? isTowed(unit) : bodyOf(unit).family === family)),
  );
  const asked = useRef(false);
  // The new unit's form is far below, and the button that had the focus is gone.
  useEffect(() => {
    if (index < 0 || !asked.current) return;
    asked.current = false;
    requestAnimationFrame(() => anchors.reveal(['units', index, 'body']));
  }, [index, anchors]);
  const options: ListOptions = ({ unitOptions }, design) => {
    asked.current = true;
    return unitOptions(design, family);
  };
  const noun = towed ? 'Trailer' : name;
  return (
    index < 0 && (
      <AddPicker label={`Add a ${noun.toLowerCase()}`} options={options}>
        {noun}
      </AddPicker>
    )
  );
}
