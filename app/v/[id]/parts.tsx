/** What `SharedSheetView` draws once. A browser needs this file only if its router draws the page. */
import type { ReactNode } from 'react';
import { needsMagnifier } from '@/app/_components/vehicle/diagram';
import { Magnifier } from '@/app/_components/vehicle/magnifier';
import { diagramLookOf } from '@/app/_components/vehicle/sheet-facts';
import { LinkPanel } from '@/app/_components/vehicle/sheet-frame';
import { SheetDetails, SheetDoubts, SheetFigures, SheetHeading } from '@/app/_components/vehicle/sheet-parts';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { drawDesign } from '@/lib/sheet/diagram';
import { DrawingSvg } from '@/lib/sheet/render/svg';
import { SheetLink } from './sheet-link';

export interface SentSheet extends Pick<Ruleset, 'rules' | 'division'> {
  report: Report;
  origin: string;
  url: string;
}

export type PartName = 'heading' | 'doubts' | 'figures' | 'details';

/** The parts of one page share its ruleset. */
const rulesets = new WeakMap<SentSheet, Ruleset>();

export function Part({ name, sheet }: { name: PartName; sheet: SentSheet }): ReactNode {
  const ruleset = rulesets.get(sheet) ?? resolveRuleset(sheet);
  rulesets.set(sheet, ruleset);
  const checked = { report: sheet.report, ruleset };
  switch (name) {
    case 'heading':
      return <SheetHeading {...checked} origin={sheet.origin} />;
    case 'doubts':
      return <SheetDoubts report={sheet.report} />;
    case 'figures':
      return <SheetFigures {...checked} />;
    case 'details':
      return (
        <>
          <SheetDetails {...checked} />
          <LinkPanel>
            <SheetLink url={sheet.url} />
          </LinkPanel>
        </>
      );
  }
}

/** A large one carries its width, so that the browser can work its magnifier without drawing it. */
export function Picture({ id, report }: { id: string; report: Report }): ReactNode {
  const drawing = drawDesign(report.design);
  const width = needsMagnifier(report.design, drawing) ? Math.ceil(drawing.width) : undefined;
  const picture = (
    <div id={id} data-width={width} className={width ? 'max-sm:*:max-h-none' : undefined}>
      <DrawingSvg drawing={drawing} {...diagramLookOf(report)} />
    </div>
  );
  return width ? <Magnifier width={width}>{picture}</Magnifier> : picture;
}
