import { mounts, type MountKind } from '@/lib/catalog';
import type { FittedMount } from '@/lib/design/schema';
import { mountPart } from '@/lib/layout';
import { atLeast, column, flow, intoLines, over, padded, row } from '../blocks';
import { label, tag, type Subject } from './cards';
import { fittingCards } from './fittings';
import { crewBlock } from './occupants';
import { circle, HAIRLINE, OUTLINED, path, rect, type Block, type Shape } from '../primitives';
import { aimed, STUB, type DrawnGun } from './weapons';

const NAMES: Readonly<Record<MountKind, string>> = {
  turret: 'Turret',
  cupola: 'Cupola',
  sponson: 'Sponson',
  pod: 'Pod',
  'rocket-pod': 'Rocket pod',
  'rocket-platform': 'Platform',
  pintle: 'Pintle',
};

const CASING = { ...OUTLINED, fill: 'body', weight: 1.3 } as const;
/** Past this, a ring would waste more room than its contents take. */
const WIDEST_RING = 120;
const GUNS_ACROSS = 76;

function ring(diameter: number): Shape[] {
  const radius = diameter / 2;
  return [
    circle(radius, radius, radius, CASING),
    circle(radius, radius, radius - 2, { stroke: 'muted', weight: 2.4, dash: '0.6 3.4' }),
    circle(radius, radius, radius - 4, HAIRLINE),
  ];
}

function casing(kind: MountKind, { width, height }: Block): Shape[] {
  if (kind !== 'pod' && kind !== 'rocket-pod') return [rect(0, 0, width, height, kind === 'sponson' ? 14 : 5, CASING)];
  return [
    path(
      CASING,
    )`M0 12Q0 0 12 0H${width - 12}Q${width} 0 ${width} 12V${height - 4}L${width - 6} ${height}H6L0 ${height - 4}Z`,
  ];
}

/** A turret, pod or the like, with its weapons pointing forward and whoever sits in it. */
export function mountBlock(subject: Subject, mount: FittedMount, guns: readonly DrawnGun[]): Block {
  const { kind, popUp } = mounts.get(mount.item);
  const part = mountPart(subject, mount);
  const lines = intoLines(
    guns.filter((gun) => gun.mount === mount.id),
    (gun) => gun.block,
    GUNS_ACROSS,
  );
  const crew = subject.unit.crew
    .filter((person) => person.mount === mount.id)
    .map((person) => crewBlock(subject, person));
  const others = flow([...crew, ...fittingCards(part, mount.fittings)], GUNS_ACROSS);
  const title = tag(part, label(`${popUp ? 'Pop-up ' : ''}${NAMES[kind]}`));
  const contents = (reach: number): Block =>
    column(
      [
        ...lines.map((line, nth) =>
          row(
            line.map((gun) => aimed(gun, 'front', nth ? 0 : reach)),
            3,
            0,
          ),
        ),
        others,
        title,
      ],
      3,
    );

  const { width, height } = contents(0);
  const muzzleRoom = lines.length > 0 ? STUB : 0;
  const diameter = Math.ceil(Math.hypot(width, height)) + 8;
  if ((kind === 'turret' || kind === 'cupola') && diameter <= WIDEST_RING) {
    const turned = atLeast(contents(Math.ceil((diameter - height) / 2) + STUB - 1), diameter, diameter);
    return padded(over(ring(diameter), turned), 0, muzzleRoom, 0);
  }
  const inside = padded(contents(STUB + 2), 5, muzzleRoom ? 2 : 7, 5);
  return padded(over(casing(kind, inside), inside), 0, muzzleRoom, 0);
}
