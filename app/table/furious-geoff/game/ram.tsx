import type { ReactNode } from 'react';
import { Answer, odds, Working } from '@/app/_components/calculators/answer';
import { BigButton } from '@/app/_components/table/big-button';
import { RollField } from '@/app/_components/table/roll-field';
import { blowOf, mayRam, type RamBlow } from '@/lib/games/furious-geoff/ramming';
import { called, isStationary, opponentsOf, type GeoffVehicle } from '@/lib/games/furious-geoff/state';
import { TargetField, type TableProps } from './table';
import { NOTHING_PENDING } from './use-pending';

function Needs({ label, blow: { total, chance, damage, terms } }: { label: string; blow: RamBlow }): ReactNode {
  return (
    <Answer label={label} value={`${total}+`}>
      <p>
        {odds(chance)} to do {damage} damage
      </p>
      <Working terms={terms} />
    </Answer>
  );
}

export function Ram({ game, dispatch, pending, enter, vehicle }: TableProps & { vehicle: GeoffVehicle }): ReactNode {
  const targets = opponentsOf(game, vehicle);
  const target = targets.find(({ id }) => id === pending.target);
  const allowed = mayRam(game, vehicle);
  if (isStationary(vehicle) || targets.length === 0) return null;
  if (!target || !allowed.ok) {
    return (
      <BigButton
        className="w-full wrap-anywhere"
        disabled={!allowed.ok}
        detail={!allowed.ok && allowed.reason}
        onClick={() => enter({ target: targets[0]?.id })}
      >
        Ram with {called(vehicle)}
      </BigButton>
    );
  }

  const [roll] = pending.dice;
  const onRoll = (die: number): void => {
    if (roll === undefined) return enter({ dice: [die] });
    dispatch({ type: 'ram', vehicle: vehicle.id, target: target.id, roll, targetRoll: die });
  };
  return (
    <div className="space-y-2 border-b pb-3">
      <h3 className="text-xl wrap-anywhere">{called(vehicle)} rams</h3>
      <TargetField targets={targets} target={target} onChange={(id) => enter({ target: id, dice: [] })} />
      <div className="grid grid-cols-2 gap-2">
        <Needs label="Rammer needs" blow={blowOf(vehicle.type, target.type, 'rammer')} />
        <Needs label="Target needs" blow={blowOf(target.type, vehicle.type, 'target')} />
      </div>
      {roll !== undefined && <p className="text-sm">The rammer rolled {roll}.</p>}
      <RollField label={roll === undefined ? 'Rammer’s roll' : 'Target’s roll'} sides={10} onRoll={onRoll} />
      <BigButton className="w-full" onClick={() => enter(NOTHING_PENDING)}>
        Do not ram
      </BigButton>
    </div>
  );
}
