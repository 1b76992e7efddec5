import { useEffect, useRef, type ReactNode } from 'react';
import { bodies, families, type Family } from '@/lib/catalog';
import { attachUnit } from '@/lib/design/body-edits';
import { bodyOf, isTowed, leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { hitchWanted, lacksCarrier, towTrailer } from '@/lib/design/towing-edits';
import { bodyOptions } from '../picker/body-options';
import type { Option } from '../picker/option';
import { AddPicker } from '../picker/picker';
import { useSelected, useSession } from '../session/context';

function trailerOptions(design: Design, likely: Family): Option[] {
  const onCarrier = bodyOf(leadUnit(design)).family === 'ten-wheeler';
  const where = lacksCarrier(design) ? ', on a new van carrier' : onCarrier ? ', on the carrier' : '';
  return bodyOptions('trailer', likely, (id) => (draft) => towTrailer(draft, id)).map((option) => {
    const hitch = hitchWanted(design, bodies.get(option.item.id));
    return hitch ? { ...option, detail: `With the ${hitch.name}${where} · ${option.detail}` } : option;
  });
}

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
  const options = (design: Design): Option[] => {
    asked.current = true;
    return towed
      ? trailerOptions(design, family)
      : bodyOptions(family, family, (id) => (draft) => attachUnit(draft, id));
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
