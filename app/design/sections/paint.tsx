import { useId, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import type { Change } from '@/lib/design/edits';
import { PAINT_IDS, PAINTS, type PaintId } from '@/lib/design/paint';
import { Row } from '../fields/row';
import { useSelected, useSession } from '../session/context';

function painting(paint: PaintId | undefined): Change {
  return (draft) => {
    if (paint) draft.paint = paint;
    else delete draft.paint;
  };
}

const nameOf = (paint: PaintId | undefined): string => (paint ? PAINTS[paint].name : 'Unpainted');

export function Paint(): ReactNode {
  const { apply } = useSession();
  const chosen = useSelected(({ evaluation }) => evaluation.design.paint);
  const group = useId();
  return (
    <Row at="paint" label="Paint">
      <div role="radiogroup" aria-label="Paint" className="flex flex-wrap items-center gap-1.5 py-1">
        {[undefined, ...PAINT_IDS].map((paint) => (
          <label
            key={nameOf(paint)}
            title={nameOf(paint)}
            style={paint && { background: PAINTS[paint].hex }}
            className="border-muted/55 text-muted outline-ink has-focus-visible:outline-accent relative flex size-6 items-center justify-center rounded-full border outline-offset-1 has-checked:outline-2 pointer-coarse:size-9"
          >
            <input
              type="radio"
              name={group}
              aria-label={nameOf(paint)}
              checked={paint === chosen}
              onChange={() => apply(painting(paint))}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {!paint && <Icon name="close" />}
          </label>
        ))}
        <span aria-hidden className="text-muted ml-1 w-18">
          {nameOf(chosen)}
        </span>
      </div>
    </Row>
  );
}
