/** Each entry's counters have a color that no other entry's have, as six hex digits. */
import type { PaintId } from '@/lib/design/paint';
import { colourOf } from '@/lib/sheet/options';

/** The easiest to tell apart come first. */
const FIRST_CHOICES: readonly PaintId[] = [
  'orange',
  'blue',
  'green',
  'yellow',
  'purple',
  'white',
  'pink',
  'teal',
  'red',
  'silver',
  'olive',
  'black',
];

const GOLDEN_ANGLE = 137.508;

/** The nth of an endless series, in which neighbors are far apart in hue. */
export function seriesColour(nth: number): string {
  const [hue, light] = [nth * GOLDEN_ANGLE, 0.4 + 0.14 * (nth % 3)];
  const channel = (offset: number): string => {
    const turn = (offset + hue / 30) % 12;
    const level = light - 0.75 * Math.min(light, 1 - light) * Math.max(-1, Math.min(turn - 3, 9 - turn, 1));
    return Math.round(level * 255)
      .toString(16)
      .padStart(2, '0');
  };
  return [0, 8, 4].map(channel).join('');
}

/** The vehicle's paint if nobody has it; or else the color that the entry has now; or else the first that is free. */
export function freeColour(taken: readonly string[], paint?: PaintId, present?: string): string {
  const wishes = [paint && colourOf(paint), present, ...FIRST_CHOICES.map(colourOf)];
  let colour = wishes.find((wish) => wish && !taken.includes(wish));
  for (let nth = 0; !colour || taken.includes(colour); nth++) colour = seriesColour(nth);
  return colour;
}
