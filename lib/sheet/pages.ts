import { counterPages } from './exterior/counters';
import { exteriorPages } from './exterior/card';
import { exteriorOf, type Exterior } from './exterior/exterior';
import { colourOf, DEFAULT_PRINT_OPTIONS, type PrintOptions } from './options';
import type { Page } from './page/page';
import { recordPages } from './record';
import { ledgerPages } from './record/ledger';
import type { RecordSheet } from './record/sheet';

export type { RecordSheet };

/** Everything that is printed for one vehicle. The exterior view never has a ledger or a link, as both tell all. */
export function sheetPages(sheet: RecordSheet, options: Partial<PrintOptions> = {}): Page[] {
  const { design } = sheet.report;
  const {
    paper,
    view,
    ledger,
    counters,
    colour = sheet.entry?.colour ?? colourOf(design.paint),
  } = { ...DEFAULT_PRINT_OPTIONS, ...options };
  // In an event the vehicle's name is a secret, so what others see goes by the player's.
  const player = sheet.entry && sheet.player;
  const exterior = (): Exterior => ({ ...exteriorOf(design), ...(player && { name: player }) });
  return [
    ...(view === 'exterior' ? exteriorPages(exterior(), paper) : recordPages(sheet, paper)),
    ...(ledger && view === 'record' ? ledgerPages(sheet, paper) : []),
    ...(counters ? counterPages(exterior(), paper, `#${colour.replace('#', '')}`, player) : []),
  ];
}
