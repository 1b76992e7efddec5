import { execFileSync } from 'node:child_process';
import { defaultDesign } from '@/lib/design/default';
import { edit } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { checkDesign } from '@/lib/notation/check';
import { resolveRuleset, type RulesChoice } from '@/lib/ruleset/resolve';
import type { RecordSheet } from '@/lib/sheet/pages';

export function sheetOf(design: Design, choice: RulesChoice = {}): RecordSheet {
  const ruleset = resolveRuleset(choice);
  return { report: checkDesign(design, ruleset), ruleset };
}

export function startingCarWith(change: (draft: Design, unit: Unit) => void): Design {
  return edit(defaultDesign(), (draft) => change(draft, leadUnit(draft)));
}

/** The text of each page, as poppler reads it: in the order of drawing, or by lines, which right-to-left text needs. */
export function pdfPages(pdf: Uint8Array, order: '-raw' | '-layout' = '-raw'): string[] {
  return execFileSync('pdftotext', [order, '-', '-'], { input: pdf, encoding: 'utf8' }).split('\f').slice(0, -1);
}
