/** A unit's equipment as blocks, by where the layout puts it. */
import type { Half, AccessoryPlace, Side } from '@/lib/catalog';
import { bodyFittings, stationsOf, type PlacedFitting, type Stations } from '@/lib/layout';
import type { Subject } from './cards';
import { mountBlock } from './mounts';
import type { Block } from '../primitives';
import { gunsOf, type DrawnGun } from './weapons';

export interface Equipment extends Subject, Stations<DrawnGun> {
  fittings(place: AccessoryPlace): PlacedFitting[];
  /** The mounts and dischargers on the outside of this side. */
  attachments(side: Side, half?: Half): Block[];
}

export function equipmentOf(subject: Subject): Equipment {
  const guns = gunsOf(subject);
  const stations = stationsOf(subject.unit, guns);
  const fittings = bodyFittings(subject);
  return {
    ...subject,
    ...stations,
    fittings: (place) => fittings.filter((fitting) => fitting.place === place),
    attachments: (side, half) => [
      ...stations.mounts(side, half).map((mount) => mountBlock(subject, mount, guns)),
      ...stations.dischargers(side, half).map(({ block }) => block),
    ],
  };
}
