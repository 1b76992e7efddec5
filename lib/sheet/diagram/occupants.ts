/** The crew, the power plant and the gas tank. */
import { plants } from '@/lib/catalog';
import { bodyOf } from '@/lib/design/queries';
import type { CrewMember } from '@/lib/design/schema';
import { personPart, plantPart, tankPart } from '@/lib/layout';
import { asPart, column, drawn, flow, over, padded } from '../blocks';
import { card, damageBoxes, framed, label, type Subject } from './cards';
import { fittingCards, inShells } from './fittings';
import { circle, HAIRLINE, OUTLINED, path, rect, spaced, type Block } from '../primitives';

function figure({ role }: CrewMember): Block {
  const limbs = { stroke: 'ink', weight: 2.2 } as const;
  const controls =
    role === 'driver'
      ? path({ stroke: 'accent', weight: 1.8 })`M6 5Q15 -2 24 5`
      : rect(9, 1, 12, 4, 1, { fill: 'accent' });
  return drawn(30, 21, [
    ...(role === 'passenger' ? [] : [path(limbs)`M5.5 14L9 4M24.5 14L21 4`, controls]),
    rect(3, 11, 24, 9, 4.5, { ...OUTLINED, fill: 'muted' }),
    circle(15, 13.5, 6, OUTLINED),
    path({ stroke: 'ink', weight: 1.6 })`M11.3 11.6Q15 8 18.7 11.6`,
  ]);
}

export function crewBlock(subject: Subject, person: CrewMember): Block {
  const part = personPart(subject, person);
  // A busload is drawn as plain seats.
  const plain = person.role === 'passenger' && bodyOf(subject.unit).family === 'bus';
  const seat = card(
    part,
    plain ? label('Pass.') : column([figure(person), label(part.name)], 1),
    OUTLINED,
    plain ? 3 : 6,
  );
  return inShells(subject, person.id, column([seat, flow(fittingCards(part, person.fittings), 0)], 2));
}

export function plantBlocks(subject: Subject): Block[] {
  const { plant } = subject.unit;
  const part = plantPart(subject);
  if (!plant || !part) return [];
  const { name, fuel } = plants.get(plant.item);
  const casing = framed(column([label(name.replace('Power ', ''), 'ink', 46), damageBoxes(part.dp)], 2));
  const whole = padded(casing, 5, 0);
  // An engine shows its cylinder heads, and an electric plant its cooling fins.
  const sides = spaced(2, whole.height - 2, fuel === 'gas' ? 9 : 4).map((y) =>
    fuel === 'gas'
      ? rect(0, y - 3, whole.width, 6, 3, { ...OUTLINED, fill: 'muted' })
      : path({ ...HAIRLINE, weight: 1.6 })`M1 ${y}H${whole.width - 1}`,
  );
  const extras = fittingCards(part, plant.fittings);
  return [inShells(subject, 'plant', column([asPart(part, over(sides, whole)), flow(extras, 0)], 2))];
}

export function tankBlocks(subject: Subject): Block[] {
  const { tank } = subject.unit;
  const part = tankPart(subject);
  if (!tank || !part) return [];
  const face = padded(column([label(`${tank.gallons} gal tank`), damageBoxes(part.dp)], 1.5), 3, 1);
  return [inShells(subject, 'tank', asPart(part, framed(face, OUTLINED, 10)))];
}
