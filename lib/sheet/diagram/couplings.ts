/** What a body has for towing or being towed. A hitch is an accessory, and is drawn with them. */
import { bodyOf } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import { asPart, atLeast, column, drawn, over, padded } from '../blocks';
import { circle, OUTLINED, path, type Block } from '../primitives';
import { card, damageBoxes, framed, label, partOf, type Subject } from './cards';
import { fifthWheelPlate } from './roofs';

const FIFTH_WHEEL_DP = 8;

/** A light chassis halves it, rounding up; a heavy one adds half, rounding down; an extra-heavy one doubles it. */
function tongueDp(unit: Unit): number {
  const dp = bodyOf(unit).tongueDp ?? 0;
  const byChassis: Record<string, number> = {
    light: Math.ceil(dp / 2),
    heavy: Math.floor(dp * 1.5),
    'extra-heavy': dp * 2,
  };
  return byChassis[unit.chassis] ?? dp;
}

export function fifthWheel(subject: Subject): Block {
  if (bodyOf(subject.unit).family !== 'tractor') return column([]);
  const part = partOf(subject, 'fifth-wheel', 'Fifth wheel', ['body'], FIFTH_WHEEL_DP);
  const face = atLeast(padded(column([label('Fifth wheel', 'ink', 30), damageBoxes(part.dp)], 1.5), 4, 7, 20), 50);
  return asPart(part, over([fifthWheelPlate(face.width, face.height)], face));
}

/** What stands out ahead of a trailer. */
export function drawgear(subject: Subject): Block {
  const { family, tongueDp: hasTongue } = bodyOf(subject.unit);
  if (family === 'semi-trailer') return framed(label('Kingpin', 'muted'), OUTLINED, 7);
  if (!hasTongue) return column([]);
  const tongue = card(partOf(subject, 'tongue', 'Tongue', ['body'], tongueDp(subject.unit)));
  const frame = padded(atLeast(tongue, 76), 0, 16, 0);
  const bars = path({
    stroke: 'ink',
    weight: 2.4,
  })`M2 ${frame.height + 5}L${frame.width / 2} 4L${frame.width - 2} ${frame.height + 5}`;
  return {
    ...frame,
    pieces: [
      ...drawn(frame.width, frame.height, [bars, circle(frame.width / 2, 4, 4, OUTLINED)]).pieces,
      ...frame.pieces,
    ],
  };
}
