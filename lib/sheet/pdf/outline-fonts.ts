/**
 * Noto's letters in a PDF, as Type 3 fonts: each code has an outline and the character that it stands for. pdfkit's own
 * embedding has one character for each glyph, which would garble copied Arabic, where ب, ت and ن share a glyph. It would
 * also keep every font file open until the end.
 */
import { tidy } from '../primitives';
import type { Letter } from './noto';

type Box = [left: number, bottom: number, right: number, top: number];

interface OutlineFont {
  readonly name: string;
  readonly dictionary: PDFKit.PDFKitReference;
  readonly letters: Letter[];
}

const MOST_CODES = 256;
/** Readers judge the size of such a font by its first letter, which they take to be half an em wide. */
const YARDSTICK: Letter = { text: ' ', advance: 500, outline: '' };

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');

function around(boxes: readonly Box[]): Box {
  return boxes.reduce<Box>(
    (all, box) => [
      Math.min(all[0], box[0]),
      Math.min(all[1], box[1]),
      Math.max(all[2], box[2]),
      Math.max(all[3], box[3]),
    ],
    [0, 0, 0, 0],
  );
}

/** TrueType outlines have lines and quadratic curves. A PDF's curves are cubic. */
function procedureOf({ outline, advance }: Letter): { box: Box; source: string } {
  const points: Box[] = [];
  let [fromX, fromY] = [0, 0];
  const steps = [...outline.matchAll(/([MLQ])([^MLQZ]+)/g)].map(([, command, figures = '']) => {
    const [x = 0, y = 0, toX = x, toY = y] = figures.split(' ').map(Number);
    const curve = [(fromX + 2 * x) / 3, (fromY + 2 * y) / 3, (toX + 2 * x) / 3, (toY + 2 * y) / 3, toX, toY];
    [fromX, fromY] = [toX, toY];
    points.push([x - 1, y - 1, x + 1, y + 1], [toX - 1, toY - 1, toX + 1, toY + 1]);
    const [operands, operator] = command === 'Q' ? [curve, 'c'] : [[x, y], command === 'M' ? 'm' : 'l'];
    return `${operands.map(Math.round).join(' ')} ${operator}`;
  });
  const box = around(points);
  return { box, source: [`${tidy(advance)} 0 ${box.map(tidy).join(' ')} d1`, ...steps, outline && 'f'].join('\n') };
}

function characterMap(letters: readonly Letter[]): string {
  const entries = letters.map(
    ({ text }, code) => `<${hex(code, 2)}> <${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`,
  );
  const sections = [0, 100, 200].map((start) => entries.slice(start, start + 100)).filter((own) => own.length > 0);
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <00> <ff> endcodespacerange',
    ...sections.flatMap((own) => [`${own.length} beginbfchar`, ...own, 'endbfchar']),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

export class OutlineFonts {
  private readonly fonts: OutlineFont[] = [];
  private readonly codes = new Map<string, { font: OutlineFont; code: number }>();

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  /** Along the line y = 0, in the current fill colour. */
  write(letters: readonly Letter[], x: number, size: number): void {
    const shown = letters.map((letter) => {
      const { font, code } = this.codeFor(letter);
      this.pdf.page.fonts[font.name] = font.dictionary;
      return `/${font.name} ${size.toFixed(4)} Tf <${hex(code, 2)}> Tj`;
    });
    // pdfkit's y runs down the page.
    this.pdf.addContent(`BT 1 0 0 -1 ${x.toFixed(4)} 0 Tm ${shown.join(' ')} ET`);
  }

  /** Call it once, before the document ends. */
  embed(): void {
    for (const { dictionary, letters } of this.fonts) {
      const procedures = letters.map(procedureOf);
      Object.assign(dictionary.data, {
        Type: 'Font',
        Subtype: 'Type3',
        FontBBox: around(procedures.map(({ box }) => box)),
        FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
        FirstChar: 0,
        LastChar: letters.length - 1,
        Widths: letters.map(({ advance }) => tidy(advance)),
        Encoding: { Type: 'Encoding', Differences: [0, ...letters.map((_, code) => `g${code}`)] },
        CharProcs: Object.fromEntries(procedures.map(({ source }, code) => [`g${code}`, this.stream(source)])),
        ToUnicode: this.stream(characterMap(letters)),
      });
      dictionary.end(undefined);
    }
  }

  private codeFor(letter: Letter): { font: OutlineFont; code: number } {
    const key = `${letter.text} ${letter.advance} ${letter.outline}`;
    const known = this.codes.get(key);
    if (known) return known;
    const last = this.fonts.at(-1);
    const font = last && last.letters.length < MOST_CODES ? last : this.newFont();
    const place = { font, code: font.letters.push(letter) - 1 };
    this.codes.set(key, place);
    return place;
  }

  private newFont(): OutlineFont {
    const font = { name: `Noto${this.fonts.length}`, dictionary: this.pdf.ref({}), letters: [YARDSTICK] };
    this.fonts.push(font);
    return font;
  }

  private stream(content: string): PDFKit.PDFKitReference {
    const stream = this.pdf.ref({});
    stream.end(content);
    return stream;
  }
}
