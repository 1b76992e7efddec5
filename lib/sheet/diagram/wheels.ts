import { tireSizeAt } from '@/lib/catalog';
import { bodyOf, tireHas } from '@/lib/design/queries';
import type { Wheel } from '@/lib/design/schema';
import { axlesAt, tirePart, wheelArmorPart } from '@/lib/layout';
import { asPart, atLeast, column, drawn, over, padded, row } from '../blocks';
import { damageBoxes, label, tag, type Subject } from './cards';
import { OUTLINED, path, rect, spaced, type Block } from '../primitives';

type Hand = 'left' | 'right';

function tire(subject: Subject, wheel: Wheel): Block {
  const part = tirePart(subject, wheel);
  const { dp } = part;
  const slick = tireHas(wheel, 'racing-slick');
  const face = atLeast(padded(damageBoxes(dp, dp > 30 ? 4 : dp > 12 ? 3 : 2), slick ? 7 : 4, 7), 0, 52);
  const { width, height } = face;
  const tread = spaced(4, height - 4, tireHas(wheel, 'off-road') ? 8 : 4).map(
    (y) => path({ stroke: 'faint', weight: 0.6 })`M1 ${y}h2M${width - 1} ${y}h-2`,
  );
  const rubber = rect(0, 0, width, height, 6, { ...OUTLINED, fill: 'rubber' });
  return asPart(part, over([rubber, ...(slick ? [] : tread)], face));
}

function platingTag(subject: Subject, wheel: Wheel, kind: 'guard' | 'hub'): Block {
  const part = wheelArmorPart(subject, wheel, kind);
  if (!part) return column([]);
  // Trucks are wide enough already, so their boxes run along the tire.
  const narrow = tireSizeAt(bodyOf(subject.unit), wheel.position) === 'truck' && part.dp <= 12;
  return tag(part, label(kind, 'muted'), narrow ? 2 : undefined);
}

/** The hub's dome and the guard's shield, on one side of a tire. */
function plating({ guard, hub }: Wheel, hand: Hand, height: number): Block {
  if (!guard && !hub) return column([]);
  const x = (out: number): number => (hand === 'right' ? out : 8 - out);
  const dome = path({
    ...OUTLINED,
    fill: 'muted',
  })`M${x(0)} ${height / 2 - 8}Q${x(7)} ${height / 2} ${x(0)} ${height / 2 + 8}Z`;
  const shield = path({
    stroke: 'accent',
    weight: 2.2,
  })`M${x(0)} 0Q${x(6)} 1 ${x(6)} 9V${height - 9}Q${x(6)} ${height - 1} ${x(0)} ${height}`;
  return drawn(8, height, [...(hub ? [dome] : []), ...(guard ? [shield] : [])]);
}

/** The wheels at one corner, axle behind axle. */
export function cornerWheels(subject: Subject, end: 'front' | 'back', hand: Hand): Block {
  const owner = end === 'back' && subject.backAxles !== undefined ? subject.backAxles : subject;
  if (!owner) return column([]);
  return column(
    axlesAt(owner.unit, end, hand).map((own) => axleEnd(owner, own, hand)),
    2,
    hand === 'right' ? 0 : 1,
  );
}

/** One wheel or a pair of twins, with their armor on the outside. */
function axleEnd(subject: Subject, wheels: readonly Wheel[], hand: Hand): Block {
  const [outer] = wheels;
  if (!outer) return column([]);
  const rubber = wheels.toReversed().map((wheel) => tire(subject, wheel));
  const tags = column(
    wheels.flatMap((wheel) => [platingTag(subject, wheel, 'guard'), platingTag(subject, wheel, 'hub')]),
    3,
  );
  const outward = [...rubber, plating(outer, hand, rubber.at(-1)?.height ?? 0), tags];
  return row(hand === 'right' ? outward : outward.toReversed(), 1.5);
}

/** The one wheel at an end of a cycle or trike, kept on the centre line. Empty if that end has two. */
export function loneWheel(subject: Subject, end: 'front' | 'back'): Block {
  const wheel = subject.unit.wheels.find(({ position }) => position === end);
  if (!wheel) return column([]);
  const rubber = tire(subject, wheel);
  const core = row([plating(wheel, 'left', rubber.height), rubber, plating(wheel, 'right', rubber.height)], 0);
  const [hub, guard] = [platingTag(subject, wheel, 'hub'), platingTag(subject, wheel, 'guard')];
  const wing = (block: Block): Block => over([], atLeast(block, Math.max(hub.width, guard.width)));
  return row([wing(hub), core, wing(guard)], 3, end === 'front' ? 0 : 1);
}
