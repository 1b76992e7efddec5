import type { ReactNode } from 'react';
import { ReadableDiagram } from './diagram';
import { diagramLookOf, frameFactsOf } from './sheet-facts';
import { SheetFrame } from './sheet-frame';
import { SheetDetails, SheetDoubts, SheetFigures, SheetHeading, type Checked } from './sheet-parts';

interface SheetContentsProps extends Checked {
  /** Where the sheet comes from, in a sentence. */
  origin: string;
  /** Shown above the vehicle. */
  children?: ReactNode;
  /** Shown last. */
  foot?: ReactNode;
}

/** All that a sheet says of its vehicle, drawn in the browser: for a self-contained link, and for Share's preview. */
export function SheetContents({ origin, children, foot, ...checked }: SheetContentsProps): ReactNode {
  const { report } = checked;
  return (
    <SheetFrame
      {...frameFactsOf(checked)}
      diagram={<ReadableDiagram design={report.design} {...diagramLookOf(report)} />}
      figures={<SheetFigures {...checked} />}
      details={<SheetDetails {...checked} />}
      foot={foot}
    >
      <SheetHeading {...checked} origin={origin} />
      {children}
      {report.design.doubts && <SheetDoubts report={report} />}
    </SheetFrame>
  );
}
