/** Arranges a record sheet: the diagram, the lists beside it and the tracks below, with more pages if need be. */
import { describeHouse, houseIn } from '@/lib/report/house-words';
import { figuresOf } from '@/lib/stats/figures';
import { atLeast, place, scaled } from '../blocks';
import { drawDesign } from '../diagram';
import { pour, type FlowFrame, type FlowSection } from '../page/flow';
import type { Page, Paper } from '../page/page';
import { columnOf, GUTTER, pagesOf, roomOn, titleOn } from '../page/stationery';
import { FINE_RULE, heading, ruled, stack } from '../page/type';
import type { Block, Bounds, Piece } from '../primitives';
import { armorSections } from './armor';
import { crewSection, equipmentSection, findingSections, noteSection, towingSection } from './lists';
import { masthead } from './masthead';
import { isFirst, leavesOf, unitsOn, type Leaf, type RecordSheet } from './sheet';
import { tracksOf } from './tracks';
import { twinNumbers, weaponSection } from './weapons';

const GAP = 8;
const LEAST_LIST_WIDTH = 206;
const LEAST_DIAGRAM_WIDTH = 230;
/** Below this scale, damage boxes are too small for a pencil. */
const LEAST_SCALE = 0.7;
/** The diagram is as large as it can be while all else stays on its page. */
const LARGEST_SCALE = 1.3;
const SCALES = [1.15, 1, 0.9, 0.8, LEAST_SCALE];
/** Smaller lettering is better than a second page for a few lines. */
const TYPE_SIZES = [1, 0.86, 0.78];
const WRITING_LINE = 15;

/** The placed diagram, and the frames that are left around it. */
interface Corner {
  readonly pieces: Piece[];
  readonly frames: FlowFrame[];
}

function sectionsOf(leaf: Leaf): FlowSection[] {
  const { report, ruleset, refereeNote } = leaf;
  const { design } = report;
  const units = unitsOn(leaf);
  const findings = report.findings.filter(({ path: [list, index = 0] }) =>
    leaf.units.includes(list === 'units' ? Number(index) : 0),
  );
  const ifFirst = (section: FlowSection): FlowSection[] => (isFirst(leaf) ? [section] : []);
  return [
    ...ifFirst(noteSection('Referee’s note', refereeNote)),
    ...ifFirst(noteSection('House changes', describeHouse(houseIn(ruleset.rules)).join('\n'))),
    ...armorSections(design, units),
    weaponSection(design, units),
    crewSection(design, units),
    equipmentSection(design, units),
    ...ifFirst(towingSection(figuresOf(design, ruleset))),
    ...findingSections({ ...report, findings, ...(isFirst(leaf) ? {} : { unread: [], guesses: [] }) }),
    ...ifFirst(noteSection('Designer’s notes', design.notes)),
  ];
}

function scaleToFit(diagram: Block, width: number, height: number): number {
  return Math.min(width / diagram.width, height / diagram.height);
}

function writingLines({ x, y, width, height }: Bounds): Piece[] {
  const count = Math.floor(height / WRITING_LINE) - 1;
  if (count < 2) return [];
  const lines = Array.from({ length: count }, (_, index) => ruled(width, 12 + (index + 1) * WRITING_LINE, FINE_RULE));
  return place({ pieces: [...heading('Notes', width).pieces, ...lines] }, x, y);
}

/** The diagram in the corner of an area, and the frames that are left beside it and under it. */
function cornered(diagram: Block, area: Bounds, fillsHeight: boolean): Corner {
  const beside = area.width - diagram.width - GUTTER >= LEAST_LIST_WIDTH - 0.01;
  const width = beside ? Math.max(diagram.width, LEAST_DIAGRAM_WIDTH) : area.width;
  const picture = atLeast(diagram, width, fillsHeight ? area.height : 0);
  const right = { ...area, page: 0, x: area.x + width + GUTTER, width: area.width - width - GUTTER };
  const under = { ...area, page: 0, y: area.y + picture.height, width, height: area.height - picture.height };
  return { pieces: place(picture, area.x, area.y), frames: beside ? [right, under] : [under] };
}

/** The whole sheet on its first page, with the lists at this share of their size, or null if it does not fit. */
function onOnePage(sections: readonly FlowSection[], { pieces, frames }: Corner, type: number): Piece[] | null {
  const roomier = frames.map(({ x, y, width, height }) => ({
    page: 0,
    x: x / type,
    y: y / type,
    width: width / type,
    height: height / type,
  }));
  const overflow = { page: 1, x: 0, y: 0, width: LEAST_LIST_WIDTH, height: Infinity };
  const {
    pieces: [lists = []],
    spare,
  } = pour(sections, roomier, () => overflow, 0);
  if (spare.page > 0) return null;
  return [...pieces, ...scaled({ width: 0, height: 0, pieces: [...lists, ...writingLines(spare)] }, type).pieces];
}

/** Tries the roomiest arrangement first. */
function squeezed(sections: readonly FlowSection[], diagram: Block, area: Bounds, most: number): Piece[] | null {
  const corner = (scale: number, fillsHeight = false): Corner => cornered(scaled(diagram, scale), area, fillsHeight);
  const corners = [
    corner(most, true),
    ...[most, ...SCALES.filter((scale) => scale < most)].map((scale) => corner(scale)),
  ];
  for (const type of TYPE_SIZES) {
    for (const own of corners) {
      const pieces = onOnePage(sections, own, type);
      if (pieces) return pieces;
    }
  }
  return null;
}

/** The contents of each page. `carried` is what the first page had no room for, and opens the second. */
function continued(sheet: Leaf, paper: Paper, { pieces, frames }: Corner, carried: Block): Piece[][] {
  const later = (index: number): FlowFrame => {
    const frame = columnOf(paper, 2, index, 1);
    const taken = frame.page === 1 && carried.height > 0 ? carried.height + GAP : 0;
    return { ...frame, y: frame.y + taken, height: frame.height - taken };
  };
  const poured = pour(sectionsOf(sheet), frames, later);
  const { x, y } = columnOf(paper, 2, 0);
  const count = Math.max(poured.pieces.length, carried.height > 0 ? 2 : 1);
  return Array.from({ length: count }, (_, page) => [
    ...(page === 0 ? pieces : titleOn(paper, 'Record sheet, continued', sheet.report.name)),
    ...(page === 1 ? place(carried, x, y) : []),
    ...(poured.pieces[page] ?? []),
    ...(page === poured.spare.page ? writingLines(poured.spare) : []),
  ]);
}

function bestArrangement(sheet: Leaf, paper: Paper, diagram: Block, area: Bounds, carried: Block): Piece[][] {
  const most = Math.min(scaleToFit(diagram, area.width - GUTTER - LEAST_LIST_WIDTH, area.height), LARGEST_SCALE);
  const fitsBeside = most >= LEAST_SCALE;
  const single = fitsBeside && carried.height === 0 && squeezed(sectionsOf(sheet), diagram, area, most);
  if (single) return [single];
  const scale = fitsBeside ? most : Math.min(1, scaleToFit(diagram, area.width, area.height));
  return continued(sheet, paper, cornered(scaled(diagram, scale), area, false), carried);
}

function leafContents(sheet: Leaf, paper: Paper): Piece[][] {
  const { report } = sheet;
  const room = roomOn(paper);
  const diagram = drawDesign(report.design, twinNumbers(report.design), sheet.units);
  const { power, towing, units } = figuresOf(report.design, sheet.ruleset);
  const top = masthead(sheet, units[sheet.units[0] ?? 0], room.width);
  const fastest = Math.max(
    power.topSpeed,
    towing?.unhitched.empty.topSpeed ?? 0,
    ...power.modes.map(({ topSpeed }) => topSpeed),
  );
  const [tracks, faster = stack([])] = isFirst(sheet) ? tracksOf(report, fastest, room.width) : [stack([])];

  const below = room.height - top.height - GAP;
  const tracksStay = (below - tracks.height - GAP) / diagram.height >= LEAST_SCALE;
  const area = { ...room, y: room.y + top.height + GAP, height: tracksStay ? below - tracks.height - GAP : below };
  const carried = tracksStay ? faster : stack([tracks, faster], GAP);
  const [first = [], ...others] = bestArrangement(sheet, paper, diagram, area, carried);
  const foot = tracksStay ? place(tracks, room.x, area.y + area.height + GAP) : [];
  return [[...place(top, room.x, room.y), ...first, ...foot], ...others];
}

/** Each unit of a rig starts a page. */
export function recordPages(sheet: RecordSheet, paper: Paper): Page[] {
  return pagesOf(
    paper,
    `Record sheet of ${sheet.report.name}`,
    leavesOf(sheet).flatMap((leaf) => leafContents(leaf, paper)),
  );
}
