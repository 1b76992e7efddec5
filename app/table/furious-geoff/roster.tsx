import type { ReactNode } from 'react';
import { SAVE_ON } from '@/lib/games/furious-geoff/shooting';
import { deployment, gunLine, TYPES } from '@/lib/games/furious-geoff/tables';
import { vehicleName, type Warband, type WarbandVehicle } from '@/lib/games/furious-geoff/warband';
import { StructureBoxes } from './structure-boxes';

function Entry({ vehicle, index }: { vehicle: WarbandVehicle; index: number }): ReactNode {
  const { name, structure, toHit } = TYPES[vehicle.type];
  const { fromEdge, fromChief } = deployment(vehicle);
  return (
    <li className="flex break-inside-avoid flex-wrap items-center justify-between gap-x-4 gap-y-2 p-3 sm:px-4">
      <div className="min-w-0 text-sm normal-nums">
        <h2 className="text-xl wrap-anywhere">
          {vehicleName(vehicle, index)}{' '}
          {vehicle.chief && <span className="caption text-accent">War chief, saves on {SAVE_ON}+</span>}
        </h2>
        <p>{gunLine(vehicle)}</p>
        <p className="text-muted">
          Type {vehicle.type}, {name.toLowerCase()}
          {toHit !== 0 && `, ${Math.abs(toHit)} ${toHit > 0 ? 'harder' : 'easier'} to hit`}. Deploys within {fromEdge}{' '}
          of the edge
          {fromChief && ` and ${fromChief} of the chief`}.
        </p>
      </div>
      <StructureBoxes total={structure} />
    </li>
  );
}

export function Roster({ warband }: { warband: Warband }): ReactNode {
  return (
    <ol aria-label="Roster" className="bg-panel divide-y rounded-sm border">
      {warband.vehicles.map((vehicle, index) => (
        <Entry key={index} vehicle={vehicle} index={index} />
      ))}
    </ol>
  );
}
