/** What every printed page has: margins, a title and a foot. */
import { place } from '../blocks';
import type { Block, Bounds, Piece } from '../primitives';
import type { FlowFrame } from './flow';
import { PAPERS, PRINT_PALETTE, type Page, type Paper } from './page';
import { isolated } from './scripts';
import { apart, clipped, fitted, line, ruled, RULE, stack } from './type';

const MARGIN = 28;
const FOOT = 13;
export const GUTTER = 12;
/** The height of a plain page's title, with the gap below it. */
export const TITLE_HEIGHT = 48;

const CREDIT = 'Made with Scrutineer, an unofficial aid. Car Wars is a trademark of Steve Jackson Games.';

export function roomOn(paper: Paper): Bounds {
  const { width, height } = PAPERS[paper];
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOT };
}

export function belowTitle(paper: Paper): Bounds {
  const room = roomOn(paper);
  return { ...room, y: room.y + TITLE_HEIGHT, height: room.height - TITLE_HEIGHT };
}

/** The nth column, on pages that have this many under their title. */
export function columnOf(paper: Paper, columns: number, index: number, firstPage = 0): FlowFrame {
  const room = belowTitle(paper);
  const width = (room.width - GUTTER * (columns - 1)) / columns;
  const x = room.x + (index % columns) * (width + GUTTER);
  return { ...room, x, width, page: firstPage + Math.floor(index / columns) };
}

export function titleOn(paper: Paper, caption: string, name: string): Piece[] {
  const { x, y, width } = roomOn(paper);
  const words = stack([line(caption.toUpperCase(), 9, 'muted'), fitted(isolated(name), width, 25, 24)], 2);
  return place({ pieces: [...words.pieces, ruled(width, 39, { ...RULE, weight: 1.6 })] }, x, y);
}

function foot(width: number, folio: string): Block {
  return apart(clipped(CREDIT, width - 80, 7, 'muted'), line(folio, 7, 'muted'), width);
}

/** Finishes the pages of one document, and numbers them. */
export function pagesOf(paper: Paper, title: string, contents: readonly (readonly Piece[])[]): Page[] {
  const room = roomOn(paper);
  const { width, height } = PAPERS[paper];
  return contents.map((pieces, index) => {
    const folio = `Page ${index + 1} of ${contents.length}`;
    return {
      title: index === 0 ? title : `${title}, page ${index + 1}`,
      palette: PRINT_PALETTE,
      width,
      height,
      pieces: [...pieces, ...place(foot(room.width, folio), room.x, room.y + room.height + FOOT - 7)],
    };
  });
}
