import type { ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { Notice } from '@/app/_components/ui/notice';
import { gunsOf, SPINAL_HAZARD, type Gun } from '@/lib/play/guns';
import type { PlayProps } from './context';

function GunCard({ gun, guns, act }: { gun: Gun; guns: readonly Gun[] } & Pick<PlayProps, 'act'>): ReactNode {
  const numberOf = (key: string): string => `#${guns.findIndex((other) => other.key === key) + 1}`;
  const name = `${numberOf(gun.key)} ${gun.name}`;
  const facts = [
    gun.place,
    gun.linkedTo.length > 0 && `linked with ${gun.linkedTo.map(numberOf).join(', ')}`,
    gun.ammo,
    gun.toHit && `to hit ${gun.toHit}`,
    gun.damage,
    gun.spinal && `D${SPINAL_HAZARD} hazard`,
  ];
  const burns = gun.refusal ? null : gun.burnsSelf;
  const fire = (ahead: boolean): void => act({ type: 'fire', weapon: gun.key, ahead });
  return (
    <section aria-label={name} className="bg-panel grid gap-2 rounded-sm border p-3">
      <div className="flex items-center gap-3">
        <div className="min-w-0 grow">
          <h2 className="text-xl">{name}</h2>
          <p className="text-muted text-sm">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <BigButton
          variant={burns === 'always' ? 'danger' : 'primary'}
          disabled={!!gun.refusal}
          className="w-28 shrink-0"
          detail={gun.refusal ?? (gun.shots !== null && `${gun.shots} of ${gun.capacity} left`)}
          onClick={() => fire(false)}
        >
          Fire
        </BigButton>
      </div>
      {burns && (
        <Notice tone="warning">At this speed, fired along the direction of travel, it burns your own vehicle.</Notice>
      )}
      {burns === 'if-ahead' && (
        <BigButton variant="danger" onClick={() => fire(true)}>
          Fire along the direction of travel
        </BigButton>
      )}
    </section>
  );
}

export function WeaponsTab({ now, act }: PlayProps): ReactNode {
  const guns = gunsOf(now);
  if (guns.length === 0) return <p className="text-muted">This vehicle has no mounted weapons.</p>;
  return (
    <div className="grid gap-2">
      {guns.map((gun) => (
        <GunCard key={gun.key} gun={gun} guns={guns} act={act} />
      ))}
    </div>
  );
}
