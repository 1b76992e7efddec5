import { counterPages } from './exterior/counters';
import { exteriorPages } from './exterior/card';
import { exteriorOf } from './exterior/exterior';
import { colourOf, DEFAULT_PRINT_OPTIONS, type PrintOptions } from './options';
import type { Page } from './page/page';
import { recordPages } from './record';
import { ledgerPages } from './record/ledger';
import type { Sheet } from './record/sheet';

export type { Sheet };

/** Everything that is printed for one vehicle. The exterior view never has a ledger or a link, as both tell all. */
export function sheetPages(sheet: Sheet, options: Partial<PrintOptions> = {}): Page[] {
  const { design } = sheet.report;
  const { paper, view, ledger, counters, colour = colourOf(design.paint) } = { ...DEFAULT_PRINT_OPTIONS, ...options };
  return [
    ...(view === 'exterior' ? exteriorPages(exteriorOf(design), paper) : recordPages(sheet, paper)),
    ...(ledger && view === 'record' ? ledgerPages(sheet, paper) : []),
    ...(counters ? counterPages(exteriorOf(design), paper, `#${colour.replace('#', '')}`) : []),
  ];
}
