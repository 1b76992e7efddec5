import type { ReactNode } from 'react';
import type { Design, Path } from '@/lib/design/schema';

interface DiagramProps {
  design: Design;
  className?: string;
  /** The fields at fault. The parts that hold them are marked. */
  flagged?: readonly Path[];
  /** Makes each part a button. */
  onSelect?: (path: Path) => void;
}

export function Diagram({ design, className }: DiagramProps): ReactNode {
  return (
    <svg role="img" aria-label={`${design.name} from above`} viewBox="0 0 200 300" className={className}>
      <rect x={40} y={20} width={120} height={260} rx={24} className="fill-panel stroke-ink" />
    </svg>
  );
}
