/** A file that may hold vehicles, as the text that the reader takes. */
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { decodeText } from './decode';
import { TextError } from './read/reading';

const MOST_UNPACKED_MB = 50;

const startsWith = (bytes: Uint8Array, mark: string): boolean =>
  [...mark].every((letter, at) => bytes[at] === letter.charCodeAt(0));

const NOT_TEXT: readonly (readonly [mark: string, what: string])[] = [
  ['%PDF', 'a PDF. Open it, and copy the stat block as text'],
  ['\xd0\xcf\x11\xe0', 'an old Excel or Word file. Save it as xlsx, CSV or plain text'],
  ['{\\rtf', 'rich text. Save it as plain text'],
];

/** The names in an archive, which is refused before it is unpacked if that would take too much. */
function namesIn(bytes: Uint8Array, subject: string): string[] {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, { filter: ({ name, originalSize }) => (names.push(name), (size += originalSize), false) });
  if (size > MOST_UNPACKED_MB * 2 ** 20)
    throw new TextError('too-large', `${subject} unpacks to more than the limit of ${MOST_UNPACKED_MB} MB.`);
  return names;
}

/** Each sheet as tab-separated rows, as if it had been copied from the spreadsheet. */
async function workbookText(bytes: Uint8Array, name?: string): Promise<string> {
  const subject = name ?? 'This workbook';
  try {
    if (!namesIn(bytes, subject).includes('xl/workbook.xml'))
      throw new TextError(
        'malformed',
        `${name ?? 'This'} is a document or an archive, and not an xlsx workbook. Save it as xlsx, CSV or plain text.`,
      );
    const sheets = await readWorkbook(bytes.slice().buffer);
    return sheets.map(({ data }) => Papa.unparse(data, { delimiter: '\t', newline: '\n' })).join('\n\n');
  } catch (error) {
    throw error instanceof TextError
      ? error
      : new TextError('malformed', `${subject} is damaged, and cannot be opened.`);
  }
}

/** Throws a `TextError` that says what else the file is, by its name if that is given. */
export async function textOfFile(bytes: Uint8Array, charset?: string, name?: string): Promise<string> {
  if (startsWith(bytes, 'PK\x03\x04')) return workbookText(new Uint8Array(bytes), name);
  const subject = name ?? 'This';
  const [, what] = NOT_TEXT.find(([mark]) => startsWith(bytes, mark)) ?? [];
  if (what) throw new TextError('malformed', `${subject} is not a text file, but ${what}.`);
  const text = decodeText(bytes, charset);
  if (text.split('\0', 9).length > 8 || text.slice(0, 16).includes('\0'))
    throw new TextError('malformed', `${subject} is not a text file. Open it, and copy the stat block as text.`);
  return text;
}
