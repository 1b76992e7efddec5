import type { ReactNode } from 'react';
import { isHeavy } from '@/lib/catalog';
import { bodyOf } from '@/lib/design/queries';
import type { Design, Path } from '@/lib/design/schema';
import { drawDesign, type Drawing } from '@/lib/sheet/diagram';
import { DrawingSvg } from '@/lib/sheet/render/svg';
import { Magnifier } from './magnifier';

interface DiagramProps {
  design: Design;
  /** The units to draw, if not all. */
  only?: readonly number[];
  className?: string;
  /** The fields at fault. The parts that hold them are marked. */
  flagged?: readonly Path[];
  /** Makes each part a button. */
  onSelect?: (path: Path) => void;
}

export function Diagram({ design, only, ...rest }: DiagramProps): ReactNode {
  return <DrawingSvg drawing={drawDesign(design, undefined, only)} {...rest} />;
}

/** Beyond this many points either way, a drawing that is fitted to a phone's screen has lettering too small to read. */
const LARGE = { width: 360, height: 530 };

export function needsMagnifier({ units }: Design, { width, height }: Drawing): boolean {
  return units.some((unit) => isHeavy(bodyOf(unit))) || width > LARGE.width || height > LARGE.height;
}

interface ReadableDiagramProps extends DiagramProps {
  /** Limits the height of the pane in which a large drawing scrolls on a phone. */
  paneClassName?: string;
}

/** A diagram that is there to be read. On a phone, a large one takes the whole width, and can be enlarged further. */
export function ReadableDiagram({ design, only, paneClassName, ...rest }: ReadableDiagramProps): ReactNode {
  const drawing = drawDesign(design, undefined, only);
  const picture = <DrawingSvg drawing={drawing} {...rest} />;
  if (!needsMagnifier(design, drawing)) return picture;
  return (
    <Magnifier width={Math.ceil(drawing.width)} className={paneClassName}>
      {picture}
    </Magnifier>
  );
}
