/** Pours sections into columns, and on to as many pages as they need. */
import { number } from '@/lib/stats/format';
import { place } from '../blocks';
import type { Block, Bounds, Piece } from '../primitives';
import { heading, paragraph, stack } from './type';

/** Kept in one piece, unless it is taller than a whole column. */
export type FlowEntry = (width: number) => Block;

export interface FlowSection {
  readonly title: string;
  readonly aside?: string;
  readonly entries: readonly FlowEntry[];
}

export interface FlowFrame extends Bounds {
  readonly page: number;
}

export interface Poured {
  /** By page. */
  readonly pieces: Piece[][];
  /** What is left of the last frame that was used. */
  readonly spare: FlowFrame;
}

const ENTRY_GAP = 3.5;
const SECTION_GAP = 8;
/** A section is cut short once it has filled this many. */
const MOST_COLUMNS = 24;

/** Says on the page what a list lacks. `what` is plural. */
export function omission(count: number, what: string): FlowEntry {
  return (width) =>
    paragraph(`Too long to print in full. Further ${what} left out here: ${number(count)}.`, width, 8.5);
}

function split(block: Block, height: number): [Block, Block] {
  const fits = (piece: Piece): boolean => piece.y + piece.height <= height;
  const pieces = block.pieces.filter((piece) => !fits(piece));
  const cut = Math.min(height, ...pieces.map(({ y }) => y));
  return [
    { ...block, height, pieces: block.pieces.filter(fits) },
    { ...block, height: block.height - cut, pieces: place({ pieces }, 0, -cut) },
  ];
}

/**
 * The first page's frames may be small. Those of later pages are all of one width, and are whole columns.
 * Pouring stops once it has run past `lastPage`, for a caller that only asks whether all fits.
 */
export function pour(
  sections: readonly FlowSection[],
  first: readonly FlowFrame[],
  later: (index: number) => FlowFrame,
  lastPage = Infinity,
): Poured {
  const pieces: Piece[][] = [];
  let [index, used] = [0, 0];
  const frame = (): FlowFrame => first[index] ?? later(index - first.length);
  const turn = (): void => void ([index, used] = [index + 1, 0]);
  const put = (block: Block, gap: number): void => {
    const { page, x, y } = frame();
    (pieces[page] ??= []).push(...place(block, x, y + used + gap));
    used += gap + block.height;
  };

  function add({ title, aside }: FlowSection, entry: FlowEntry, opens: boolean): void {
    const { width, height } = frame();
    const head = heading(opens ? title : `${title}, continued`, width, opens ? aside : '');
    const block = opens || used === 0 ? stack([head, entry(width)], 0) : entry(width);
    const gap = used === 0 ? 0 : opens ? SECTION_GAP : ENTRY_GAP;
    if (used + gap + block.height <= height) return put(block, gap);
    if (used > 0 || index < first.length) {
      turn();
      return add({ title, aside, entries: [] }, entry, opens);
    }
    const [top, rest] = split(block, height);
    put(top, 0);
    add({ title, entries: [] }, () => rest, false);
  }

  function addAll(section: FlowSection): void {
    const end = index + MOST_COLUMNS;
    for (const [nth, entry] of section.entries.entries()) {
      if (frame().page > lastPage) return;
      if (index >= end) return add(section, omission(section.entries.length - nth, 'entries'), false);
      add(section, entry, nth === 0);
    }
  }

  sections.forEach(addAll);
  const last = frame();
  return { pieces, spare: { ...last, y: last.y + used + SECTION_GAP, height: last.height - used - SECTION_GAP } };
}
