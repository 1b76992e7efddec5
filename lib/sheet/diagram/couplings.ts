/** What a body has for towing or being towed. A hitch is an accessory, and is drawn with them. */
import { bodyOf } from '@/lib/design/queries';
import { fifthWheelPart, tonguePart } from '@/lib/layout';
import { asPart, atLeast, column, drawn, over, padded } from '../blocks';
import { circle, OUTLINED, path, type Block } from '../primitives';
import { card, damageBoxes, framed, label, type Subject } from './cards';
import { fifthWheelPlate } from './roofs';

export function fifthWheel(subject: Subject): Block {
  const part = fifthWheelPart(subject);
  if (!part) return column([]);
  const face = atLeast(padded(column([label('Fifth wheel', 'ink', 30), damageBoxes(part.dp)], 1.5), 4, 7, 20), 50);
  return asPart(part, over([fifthWheelPlate(face.width, face.height)], face));
}

/** What stands out ahead of a trailer. */
export function drawgear(subject: Subject): Block {
  if (bodyOf(subject.unit).family === 'semi-trailer') return framed(label('Kingpin', 'muted'), OUTLINED, 7);
  const tongue = tonguePart(subject);
  if (!tongue) return column([]);
  const frame = padded(atLeast(card(tongue), 76), 0, 16, 0);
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
