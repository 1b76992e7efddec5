import { checkReading } from '@/lib/notation/check-text';
import { parseInput } from '@/lib/notation/input';
import type { Report } from '@/lib/report/report';
import { resolveRuleset } from '@/lib/ruleset/resolve';

export const GEAR = 'x-hvy. chassis, hvy. suspension, super power plant, 4 PR tires';
export const ARMOR = 'Armor: F20, R15, L15, B20, T10, U10';

/** A legal car of $8,400 and 4,150 lb, with some more parts. */
export const wren = (parts = '', name = 'Wren') =>
  `${name} -- Luxury, ${GEAR}, driver${parts && `, ${parts}`}. ${ARMOR}.`;

export function readAll(text: string, ruleset = resolveRuleset()) {
  const input = parseInput(text, ruleset);
  return { ...input, reports: input.ok ? input.vehicles.map((vehicle) => checkReading(vehicle, ruleset)) : [] };
}

export const readOne = (text: string) => readAll(text).reports[0];

/** What a vehicle is made of, in any order, and what is in doubt. */
export const partsOf = ({ ledger, stats, design }: Report): string[] => [
  ...ledger.map(({ part, cost }) => `${part} $${cost}`).sort(),
  `${stats.weight} lb`,
  ...(design.doubts ?? []).map(({ text }) => `doubt: ${text}`),
];

/** The smallest xlsx workbook that holds these rows. */
export async function workbookOf(rows: (string | number)[][]): Promise<Uint8Array> {
  const { strToU8, zipSync } = await import('fflate');
  const cell = (value: string | number, column: number, row: number): string => {
    const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    return typeof value === 'number'
      ? `<c ${at}><v>${value}</v></c>`
      : `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const sheet = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`,
  );
  const schemas = 'http://schemas.openxmlformats.org';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${schemas}/officeDocument/2006/relationships"><sheets><sheet name="Cars" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Type="${schemas}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${sheet.join('')}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
