import type { ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { Notice } from '@/app/_components/ui/notice';
import { firingCaution, gunsOf, readyOnLink, SPINAL_HAZARD, type Gun } from '@/lib/play/readout';
import { listed, plural } from '@/lib/stats/format';
import type { PlayProps } from './context';

interface TriggerProps {
  name: string;
  facts: readonly (string | number | false | undefined)[];
  /** Those that would fire. */
  ready: readonly Gun[];
  detail: string | false;
  cautioned: boolean;
  onFire: (ahead: boolean) => void;
}

/** One weapon, or one link. A second shot in a turn is pointed out and allowed, since not everyone counts turns here. */
function Trigger({ name, facts, ready, detail, cautioned, onFire }: TriggerProps): ReactNode {
  const burns = (when: Gun['burnsSelf']): boolean => ready.some(({ burnsSelf }) => burnsSelf === when);
  const fired = ready.some(({ firedThisTurn }) => firedThisTurn);
  return (
    <section aria-label={name} className="bg-panel grid gap-2 rounded-sm border p-3">
      <div className="flex items-center gap-3">
        <div className="min-w-0 grow">
          <h2 className="text-xl">{name}</h2>
          <p className="text-muted text-sm">{facts.filter(Boolean).join(' · ')}</p>
          {fired && <p className="text-warn text-sm font-medium">Has fired this turn.</p>}
        </div>
        <BigButton
          variant={burns('always') ? 'danger' : fired || cautioned ? 'plain' : 'primary'}
          disabled={ready.length === 0}
          className="w-28 shrink-0"
          detail={detail}
          onClick={() => onFire(false)}
        >
          Fire
        </BigButton>
      </div>
      {(burns('always') || burns('if-ahead')) && (
        <Notice tone="warning">At this speed, fired along the direction of travel, it burns your own vehicle.</Notice>
      )}
      {burns('if-ahead') && (
        <BigButton variant="danger" onClick={() => onFire(true)}>
          Fire along the direction of travel
        </BigButton>
      )}
    </section>
  );
}

export function WeaponsTab({ now, act }: PlayProps): ReactNode {
  const guns = gunsOf(now);
  if (guns.length === 0) return <p className="text-muted">This vehicle has no mounted weapons.</p>;
  const caution = firingCaution(now);
  const numberOf = (gun: Gun): string => `#${guns.indexOf(gun) + 1}`;
  return (
    <div className="grid gap-2">
      <p className={`text-sm ${caution ? 'text-warn font-medium' : 'text-muted'}`}>
        {caution ? `${caution} Automatic fire goes on.` : 'Each of the crew fires one weapon or link a turn.'}
      </p>
      {now.vehicle.design.links.map((_, link) => {
        const [linked, ready] = [guns.filter(({ links }) => links.includes(link)), readyOnLink(guns, link)];
        return (
          linked.length > 1 && (
            <Trigger
              key={link}
              name={`Link: ${listed(linked.map(numberOf))}`}
              facts={[...new Set(linked.map(({ name, place }) => `${name}, ${place}`))]}
              ready={ready}
              cautioned={!!caution}
              detail={ready.length > 0 ? plural(ready.length, 'weapon') : 'None can fire.'}
              onFire={(ahead) => act({ type: 'fire-link', link, ahead })}
            />
          )
        );
      })}
      {guns.map((gun) => (
        <Trigger
          key={gun.key}
          name={`${numberOf(gun)} ${gun.name}`}
          facts={[
            gun.place,
            gun.ammo,
            gun.toHit && `to hit ${gun.toHit}`,
            gun.damage,
            gun.spinal && `D${SPINAL_HAZARD} hazard`,
          ]}
          cautioned={!!caution}
          ready={gun.refusal ? [] : [gun]}
          detail={gun.refusal ?? (gun.shots !== null && `${gun.shots} of ${gun.capacity} left`)}
          onFire={(ahead) => act({ type: 'fire', weapon: gun.key, ahead })}
        />
      ))}
    </div>
  );
}
