/** Sorts a unit's equipment by where it is drawn. */
import type { Half, Side } from '@/lib/catalog';
import { halfOf } from '@/lib/design/queries';
import type { Subject } from './cards';
import { drawnFittings, type DrawnFitting, type Place } from './fittings';
import { mountBlock } from './mounts';
import type { Block } from '../primitives';
import { gunsOf, type Gun } from './weapons';

export interface Equipment extends Subject {
  /** Those in the body that fire from this side. One that has no halves is all front half. */
  guns(side: Side, half?: Half): Gun[];
  /** Those that run down the centre line. */
  readonly spinalGuns: readonly Gun[];
  fittings(place: Place): DrawnFitting[];
  /** The mounts and dischargers on the outside of this side. */
  attachments(side: Side, half?: Half): Block[];
}

export function equipmentOf(subject: Subject): Equipment {
  const { unit } = subject;
  const guns = gunsOf(subject);
  const inBody = guns.filter(({ mount }) => mount === null);
  const fittings = drawnFittings(subject, 'body', [], unit.fittings);
  const isStuckOn = ({ category, side }: Gun): boolean => category === 'discharger' && !side.includes('-');
  const isSpine = (gun: Gun): boolean => gun.spinal && !isStuckOn(gun) && (gun.side === 'front' || gun.side === 'back');
  const isOn = (part: Pick<Gun, 'side' | 'half'>, side: Side, half?: Half): boolean =>
    part.side === side && (!half || (halfOf(unit, part) ?? 'front') === half);
  return {
    ...subject,
    guns: (side, half) => inBody.filter((gun) => isOn(gun, side, half) && !isStuckOn(gun) && !isSpine(gun)),
    spinalGuns: inBody.filter(isSpine),
    fittings: (place) => fittings.filter((fitting) => fitting.place === place),
    attachments: (side, half) => [
      ...unit.mounts.filter((mount) => isOn(mount, side, half)).map((mount) => mountBlock(subject, mount, guns)),
      ...inBody.filter((gun) => isOn(gun, side, half) && isStuckOn(gun)).map(({ block }) => block),
    ],
  };
}
