import type { ReportLine } from '@/lib/report/report';
import { dollars, number } from '@/lib/stats/format';
import { capitalized } from '@/lib/stats/words';
import { place } from '../blocks';
import { pour, type FlowEntry, type FlowSection } from '../page/flow';
import type { Page, Paper } from '../page/page';
import { columnOf, pagesOf, titleOn } from '../page/stationery';
import { isolated } from '../page/scripts';
import { FINE_RULE, line, paragraph, ruled, tabbed } from '../page/type';
import type { RecordSheet } from './sheet';

const FIGURE_WIDTH = 62;

function entry(part: string, formula: string, figures: readonly string[]): FlowEntry {
  return (width) => {
    const half = (width - figures.length * FIGURE_WIDTH) / 2;
    const words = tabbed(width, [
      [0, paragraph(part, half - 6)],
      [half, paragraph(formula, half, 8, 'muted')],
    ]);
    const sums = figures.flatMap((text, index) => {
      const figure = line(text, text.length > 13 ? 6.5 : 9);
      return place(figure, 2 * half + (index + 1) * FIGURE_WIDTH - figure.width, 0);
    });
    return { ...words, pieces: [...words.pieces, ...sums, ruled(width, words.height + 1.8, FINE_RULE)] };
  };
}

function sums(lines: readonly ReportLine[]): string[] {
  const sum = (key: 'cost' | 'weight' | 'spaces'): number => lines.reduce((total, own) => total + own[key], 0);
  return [dollars(sum('cost')), `${number(sum('weight'))} lb`, `${number(sum('spaces'))} sp`];
}

function lineEntry(own: ReportLine): FlowEntry {
  return entry(
    isolated(capitalized(own.part)) + (own.certainty === 'single-source' ? ' †' : ''),
    own.formula,
    sums([own]),
  );
}

function sectionsOf({ report: { ledger, design }, ruleset }: RecordSheet): FlowSection[] {
  const bodyName = (unit: number): string => ledger.find((own) => own.unit === unit)?.part ?? '';
  const titleOf = ({ unit, section }: ReportLine): string =>
    design.units.length > 1 ? `${bodyName(unit)}: ${section}` : section;
  const sections = [...new Set(ledger.map(titleOf))].map((title) => ({
    title,
    entries: ledger.filter((own) => titleOf(own) === title).map(lineEntry),
  }));
  const aside = ledger.some(({ certainty }) => certainty === 'single-source')
    ? '† Figures from a single fan source'
    : '';
  return [...sections, { title: 'Total', aside, entries: [entry('All parts', ruleset.label, sums(ledger))] }];
}

/** Every total's arithmetic, for the referee. */
export function ledgerPages(sheet: RecordSheet, paper: Paper): Page[] {
  const { name } = sheet.report;
  const { pieces } = pour(sectionsOf(sheet), [], (index) => columnOf(paper, 1, index));
  return pagesOf(
    paper,
    `Ledger of ${name}`,
    pieces.map((own) => [...titleOn(paper, 'Ledger', name), ...own]),
  );
}
