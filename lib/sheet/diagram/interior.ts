/** What lies inside the body, as bands from nose to tail. */
import { HALVES, type Half } from '@/lib/catalog';
import { bodyOf } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import { cargoPart, customPart, seatedCrew } from '@/lib/layout';
import { asPart, atLeast, column, flow, GAP, intoLines, isEmpty, padded, row } from '../blocks';
import { windshell, type End } from './bodywork';
import { framed, label } from './cards';
import { bonnet, CABINS, HOLDS, type Backdrop } from './coachwork';
import { fifthWheel } from './couplings';
import type { Equipment } from './equipment';
import { fittingCard } from './fittings';
import { FRAME_LENGTH } from './heavy-outlines';
import { crewBlock, plantBlocks, tankBlocks } from './occupants';
import type { Outline } from './outlines';
import { HIDDEN, type Block } from '../primitives';
import { aimed, barrel, customCard, type DrawnGun } from './weapons';

export interface Band {
  readonly block: Block;
  readonly backdrop?: Backdrop;
  /** Weapons that stand against the sides, with the block between them. */
  readonly left?: Block;
  readonly right?: Block;
  /** It is pinned to the nose (0) or the tail (1), so that its barrels reach outside. */
  readonly edge?: 0 | 1;
}

/** The side weapons are in the waist, which is kept clear of the wheels. */
export interface Interior {
  readonly fore: readonly Band[];
  /** One band, or one for each half of a long body. */
  readonly waist: readonly Band[];
  readonly aft: readonly Band[];
}

/** How far a muzzle stands out from the body. */
export const MUZZLE = 8;

function across({ width, margin, cabin }: Outline): number {
  return (width - 2 * margin) * (cabin === 'saddle' ? 1 : 1.2);
}

function endGuns(equipment: Equipment, outline: Outline, end: End): Band {
  const behindWheel = equipment.unit.wheels.some(({ position }) => position === end);
  const reach = behindWheel ? 0 : (end === 'front' ? outline.nose : outline.tail) + MUZZLE;
  const edge = end === 'front' ? 0 : 1;
  const outermostFirst = (blocks: Block[]): Block => column(end === 'front' ? blocks : blocks.toReversed(), 2);
  const lines = intoLines(equipment.guns(end), (gun) => gun.block, across(outline));
  const middle = lines.map((line, nth) =>
    row(
      line.map((gun) => aimed(gun, end, nth ? 0 : reach)),
      GAP,
      edge,
    ),
  );
  const corner = (hand: 'left' | 'right'): Block =>
    outermostFirst(equipment.guns(`${end}-${hand}`).map((gun, nth) => aimed(gun, gun.side, nth ? 0 : reach + 6)));
  return { block: outermostFirst(middle), left: corner('left'), right: corner('right'), edge };
}

function sideGuns(equipment: Equipment, outline: Outline, hand: 'left' | 'right', half: Half): Block {
  const guns = equipment.guns(hand, half).map((gun) => aimed(gun, hand, outline.margin + MUZZLE));
  return column(guns, GAP, hand === 'left' ? 0 : 1);
}

function spine(gun: DrawnGun): Band {
  const backdrop: Backdrop = ({ length }, top, bottom) => {
    const [from, reach] = gun.side === 'front' ? [top, top] : [bottom, length - bottom];
    return [barrel(gun.category, [0, from], gun.side, reach + MUZZLE, 2.2)];
  };
  return { block: gun.block, backdrop };
}

function upright(equipment: Equipment, side: 'top' | 'underbody', half: Half): Block[] {
  const paint = side === 'underbody' ? HIDDEN : undefined;
  const fittings = (half === 'front' ? equipment.fittings(side) : []).map((fitting) => fittingCard(fitting, paint));
  return [...equipment.attachments(side, half), ...equipment.guns(side, half).map(({ block }) => block), ...fittings];
}

function plantBand(equipment: Equipment, outline: Outline): Band {
  const extras = equipment.fittings('engine-bay').map((fitting) => fittingCard(fitting));
  // Side by side in a tapering nose, they would swell the whole body.
  const room = outline.hold && !outline.narrowNose ? across(outline) : 0;
  const block = flow([...plantBlocks(equipment), ...tankBlocks(equipment), ...extras], room);
  return { block, backdrop: outline.hold && bonnet };
}

function crewBand(equipment: Equipment, outline: Outline): Band {
  const { driverSide } = equipment.unit;
  const seats = intoLines(
    seatedCrew(equipment.unit).map((person) => crewBlock(equipment, person)),
    (block) => block,
    across(outline),
  );
  const rows = seats.map((line) => row(driverSide === 'left' ? line : line.toReversed(), GAP, 0));
  const onRoof = bodyOf(equipment.unit).halves ? [] : upright(equipment, 'top', 'front');
  const block = column([...rows, flow(onRoof, across(outline))]);
  if (outline.cabin === 'none' || (isEmpty(block) && !outline.hold)) return { block };
  const { ahead, behind, draw } = CABINS[outline.cabin];
  return { block: padded(atLeast(block, 0, outline.hold ? 52 : 0), 2, ahead, behind), backdrop: draw };
}

function screenBand(equipment: Equipment): Band {
  const fittings = equipment.fittings('cockpit');
  return {
    block: column(
      fittings.map((fitting) => (fitting.item.visible ? windshell(fitting) : fittingCard(fitting))),
      2,
    ),
  };
}

function cargoBand(equipment: Equipment, outline: Outline): Band {
  const custom = equipment.unit.customParts.flatMap((each) =>
    each.side ? [] : customCard(customPart(equipment, each)),
  );
  const stowed = flow(
    [
      ...equipment.fittings('cargo').map((fitting) => fittingCard(fitting)),
      ...custom,
      ...(outline.roof === 'frame' ? [] : equipment.fittings('frame').map((fitting) => fittingCard(fitting))),
    ],
    across(outline),
  );
  if (!outline.hold || outline.roof) return { block: stowed };
  const title = asPart(cargoPart(equipment), framed(label('Cargo', 'muted'), { fill: 'body' }));
  const { length, draw } = HOLDS[outline.hold];
  return {
    block: atLeast(
      padded(column([title, stowed], 1), 4, 3, isEmpty(stowed) ? 3 : 10),
      0,
      outline.hold === 'deck' ? Math.max(length, outline.length * 0.55) : length,
    ),
    backdrop: draw,
  };
}

/** It fills the frame, so that nothing wider is put there. */
function frameBands(equipment: Equipment, outline: Outline): Band[] {
  if (outline.roof !== 'frame') return [];
  const armor = equipment.fittings('frame').map((fitting) => fittingCard(fitting));
  return [{ block: atLeast(column([fifthWheel(equipment), ...armor], 2), 0, FRAME_LENGTH - outline.tail + 6) }];
}

function waistBand(equipment: Equipment, outline: Outline, half: Half): Band {
  const [left, right] = [sideGuns(equipment, outline, 'left', half), sideGuns(equipment, outline, 'right', half)];
  const onRoof = bodyOf(equipment.unit).halves && half === 'front' ? upright(equipment, 'top', half) : [];
  const block = flow(
    [...onRoof, ...upright(equipment, 'underbody', half)],
    isEmpty(left) && isEmpty(right) ? across(outline) : 0,
  );
  return { block, left, right };
}

export function heightOf({ block, left, right }: Band): number {
  return Math.max(block.height, left?.height ?? 0, right?.height ?? 0);
}

/** The block stays on the centre line, so the wider side counts twice. */
export function widthOf({ block, left, right }: Band): number {
  const side = Math.max(left?.width ?? 0, right?.width ?? 0);
  return block.width + (side > 0 ? 2 * side + (isEmpty(block) ? GAP : 2 * GAP) : 0);
}

export function interiorOf(equipment: Equipment, outline: Outline): Interior {
  const compartments: Record<Unit['layout'][number], Band[]> = {
    plant: [plantBand(equipment, outline)],
    crew: [screenBand(equipment), crewBand(equipment, outline)],
    cargo: [cargoBand(equipment, outline)],
  };
  const [first = [], second = [], third = []] = equipment.unit.layout.map((name) => compartments[name]);
  const present = (bands: Band[]): Band[] => bands.filter((band) => heightOf(band) > 0);
  const halves = bodyOf(equipment.unit).halves ? HALVES : (['front'] as const);
  const backRoof = { block: flow(upright(equipment, 'top', 'back'), across(outline)) };
  return {
    fore: present([endGuns(equipment, outline, 'front'), ...first, ...second]),
    waist: halves.map((half) => waistBand(equipment, outline, half)),
    aft: present([
      backRoof,
      ...equipment.spinalGuns.map(spine),
      ...third,
      ...frameBands(equipment, outline),
      endGuns(equipment, outline, 'back'),
    ]),
  };
}
