import type { ReactNode } from 'react';
import type { Design, Path } from '@/lib/design/schema';
import { drawDesign } from '@/lib/sheet/diagram';
import { DrawingSvg } from '@/lib/sheet/render/svg';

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
