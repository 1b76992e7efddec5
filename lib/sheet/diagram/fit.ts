/** Sizes a hull around its contents, and lays them in it. */
import { place, scenery } from '../blocks';
import { halfWidths, type Hull } from './hull';
import { heightOf, widthOf, type Band, type Interior } from './interior';
import type { Outline } from './outlines';
import type { Piece } from '../primitives';

/** The lengths that the outside needs: each end's wheels, and what hangs between them. */
export interface Clearance {
  readonly front: number;
  readonly middle: number;
  readonly back: number;
}

interface Berth {
  readonly band: Band;
  readonly top: number;
  readonly bottom: number;
}

const BAND_GAP = 5;
/** A hull that has to be wide is made long to match. */
const LEAST_ASPECT = 1.6;

function lengthOf(bands: readonly Band[]): number {
  return bands.reduce((sum, band) => sum + heightOf(band) + BAND_GAP, 0);
}

/** Shares out the spare room ahead of each band that is not pinned to the nose. */
function spread(bands: readonly Band[], from: number, to: number): Berth[] {
  const gaps = bands.filter(({ edge }) => edge !== 0).length + (bands.at(-1)?.edge === 1 ? 0 : 1);
  const share = (to - from - lengthOf(bands)) / gaps;
  let y = from;
  return bands.map((band) => {
    const top = y + (band.edge === 0 ? 0 : share);
    y = top + heightOf(band) + BAND_GAP;
    return { band, top, bottom: top + heightOf(band) };
  });
}

function arrange(
  { fore, waist, aft }: Interior,
  outline: Outline,
  clear: Clearance,
  least: number,
): { hull: Hull; berths: Berth[] } {
  const halved = waist.length > 1;
  const middle = waist.filter((band) => halved || heightOf(band) > 0);
  const ahead = Math.max(outline.nose + lengthOf(fore), clear.front);
  const behind = Math.max(outline.tail + lengthOf(aft) - BAND_GAP, clear.back);
  const needed = ahead + lengthOf(middle) + behind;
  const length = Math.max(needed, least, clear.front + clear.middle + clear.back);
  const spare = length - needed;
  // A long body's spare room goes where it brings the seam between its halves nearest the middle.
  const toSeam = Math.max(0, Math.min(spare, length / 2 - ahead - lengthOf(middle.slice(0, 1))));
  const [before, within] = halved ? [toSeam / 2, spare / 2] : [spare * (outline.cabin === 'none' ? 0.2 : 0.6), 0];
  const waistTop = ahead + before;
  const seam = waistTop + lengthOf(middle.slice(0, 1)) + (halved ? before : 0);
  const waistEnd = waistTop + lengthOf(middle) + within;
  const berths = [
    ...spread(fore, outline.nose, waistTop),
    ...spread(middle.slice(0, 1), waistTop, seam),
    ...spread(middle.slice(1), seam, waistEnd),
    ...spread(aft, waistEnd, length - outline.tail + BAND_GAP),
  ];
  const unitWide = { outline, width: 1, length };
  const widths = berths.map(
    ({ band, top, bottom }) => (widthOf(band) / 2 + outline.margin) / halfWidths(unitWide, top, bottom)[0],
  );
  return {
    hull: {
      outline,
      length,
      seam: halved ? seam : undefined,
      width: Math.max(outline.width * Math.sqrt(length / outline.length), ...widths),
    },
    berths,
  };
}

function berthPieces(hull: Hull, { band, top, bottom }: Berth): Piece[] {
  const half = halfWidths(hull, top, bottom)[0] - hull.outline.margin;
  const { block, left, right, edge = 0.5 } = band;
  const y = (height: number): number => top + (bottom - top - height) * edge;
  return [
    ...place(block, -block.width / 2, y(block.height)),
    ...(left ? place(left, -half, y(left.height)) : []),
    ...(right ? place(right, half - right.width, y(right.height)) : []),
  ];
}

export function fitHull(interior: Interior, outline: Outline, clear: Clearance): { hull: Hull; pieces: Piece[] } {
  const trial = arrange(interior, outline, clear, outline.length).hull;
  const { hull, berths } = arrange(interior, outline, clear, Math.max(outline.length, trial.width * LEAST_ASPECT));
  const backdrops = berths.flatMap(
    ({ band, top, bottom }) => band.backdrop?.(hull, top, bottom, band.block.width) ?? [],
  );
  return { hull, pieces: [scenery(backdrops), ...berths.flatMap((berth) => berthPieces(hull, berth))] };
}
