'use client';

import { lazy, type ReactNode } from 'react';
import { DrawnOnce, useSentElement, WhenLoaded } from '@/app/_components/ui/drawn-once';
import { Magnifier } from '@/app/_components/vehicle/magnifier';
import { SheetActions, SheetFrame, type FrameFacts } from '@/app/_components/vehicle/sheet-frame';
import { notDownloaded } from '@/app/_offline/not-downloaded';
import type { PartName, SentSheet } from './parts';
import { PrintedSheet } from './printed-sheet';

const Part = lazy(async () => ({ default: (await import('./parts').catch(notDownloaded)).Part }));
const Picture = lazy(async () => ({ default: (await import('./parts').catch(notDownloaded)).Picture }));

/** As `DrawnOnce`, but within a magnifier that works. */
function Diagram({ name, report }: { name: string } & Pick<SentSheet, 'report'>): ReactNode {
  const [id, sent] = useSentElement(name);
  if (!sent)
    return (
      <WhenLoaded>
        <Picture id={id} report={report} />
      </WhenLoaded>
    );
  const picture = <div id={id} {...sent.props} />;
  return sent.dataset.width ? <Magnifier width={Number(sent.dataset.width)}>{picture}</Magnifier> : picture;
}

interface SharedSheetViewProps {
  id: string;
  sheet: SentSheet;
  facts: FrameFacts;
  /** Further buttons. */
  actions: ReactNode;
  /** Shown above the vehicle. */
  children: ReactNode;
}

/** A client component, so that the page carries the report as its data, and not a second copy of all its markup. */
export function SharedSheetView({ id, sheet, facts, actions, children }: SharedSheetViewProps): ReactNode {
  const part = (name: PartName): ReactNode => (
    <DrawnOnce name={`${id}/${name}`} className="space-y-5">
      <Part name={name} sheet={sheet} />
    </DrawnOnce>
  );
  return (
    <>
      <SheetFrame
        {...facts}
        diagram={<Diagram name={`${id}/diagram`} report={sheet.report} />}
        figures={part('figures')}
        details={part('details')}
      >
        {part('heading')}
        <SheetActions from={id} url={sheet.url}>
          {actions}
        </SheetActions>
        {children}
        {sheet.report.design.doubts && part('doubts')}
      </SheetFrame>
      <PrintedSheet id={id} />
    </>
  );
}
