import { useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { BigButton } from '@/app/_components/table/big-button';
import { Fold } from '@/app/_components/table/fold';
import { REPEATS } from '@/app/_components/ui/double-tap';
import { useIsWide } from '@/app/_components/ui/use-is-wide';
import { bodyOf } from '@/lib/design/queries';
import type { Path } from '@/lib/design/schema';
import { isTornOff } from '@/lib/combat/condition';
import { drawDamage } from '@/lib/play/drawing';
import { pointsLeft } from '@/lib/combat/state';
import { componentsOf, type Component } from '@/lib/combat/vehicle';
import { twinNumbers } from '@/lib/sheet/record/weapons';
import { DrawingSvg } from '@/lib/sheet/render/svg';
import type { PlayProps } from './context';
import { Group } from './controls';
import { HitForm } from './hit-form';

function Fires({ now: { vehicle, sheet }, act }: PlayProps): ReactNode {
  const { units } = vehicle.design;
  return (
    <Group
      title="On fire"
      note="Ending a turn rolls for fire by itself. This is for one that the referee starts, or that foam ends."
    >
      <div className="flex flex-wrap gap-1.5">
        {units.map((one, unit) => {
          const burning = unit in sheet.turnsBurnt;
          return (
            <BigButton
              key={unit}
              variant={burning ? 'danger' : 'plain'}
              className="grow"
              detail={units.length > 1 ? bodyOf(one).name : undefined}
              onClick={() => act({ type: 'burn', unit, burning: !burning })}
            >
              {burning ? 'Put the fire out' : 'Catch fire'}
            </BigButton>
          );
        })}
      </div>
    </Group>
  );
}

export function Parts({ now, act, heldBy, parts }: PlayProps & { parts: readonly Component[] }): ReactNode {
  const numbers = twinNumbers(now.vehicle.design);
  return (
    <ul className="divide-y">
      {parts.map((part) => {
        const torn = isTornOff(now, part);
        const left = torn ? 0 : pointsLeft(now.sheet, part);
        const number = part.section === 'weapons' && numbers.get(part.key.slice(2));
        const name = number ? `#${number} ${part.name}` : part.name;
        const mark = (points: number): void => act({ type: 'mark', part: part.key, points });
        return (
          <li key={part.key} aria-label={name} className="flex items-center gap-1.5 py-1">
            <span className={`min-w-0 grow text-sm wrap-anywhere ${left === 0 ? 'text-bad line-through' : ''}`}>
              {name}
            </span>
            <span className="text-muted mr-1 text-sm whitespace-nowrap">
              <b className="text-ink text-lg">{left}</b> of {part.dp}
            </span>
            {heldBy !== 'player' && (
              <>
                <BigButton
                  aria-label={`Restore a point: ${name}`}
                  disabled={torn || left === part.dp}
                  {...REPEATS}
                  onClick={() => mark(-1)}
                >
                  +1
                </BigButton>
                <BigButton
                  aria-label={`Mark a point: ${name}`}
                  disabled={left === 0}
                  {...REPEATS}
                  onClick={() => mark(1)}
                >
                  −1
                </BigButton>
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

type DamageProps = PlayProps & { busy: boolean };

function TappableDiagram({ busy, className, ...props }: DamageProps & { className: string }): ReactNode {
  const [tapped, setTapped] = useState<Path>([]);
  const chosen = componentsOf(props.now.vehicle).filter(({ path }) => String(path) === String(tapped));
  return (
    <>
      <div className="drafting bg-panel rounded-sm border p-2">
        <DrawingSvg drawing={drawDamage(props.now)} onSelect={setTapped} className={`w-full ${className}`} />
      </div>
      {chosen.length > 0 && !busy && (
        <Dialog title={props.heldBy === 'player' ? 'Damage' : 'Mark damage'} onClose={() => setTapped([])}>
          <Parts {...props} parts={chosen} />
        </Dialog>
      )}
    </>
  );
}

/** A laptop has room for the diagram beside every tab. */
export function DamagePanel(props: DamageProps): ReactNode {
  return (
    useIsWide() && (
      <aside aria-label="Damage so far" className="sticky top-3 mt-3 mr-3">
        <TappableDiagram {...props} className="max-h-[calc(100dvh-7rem)]" />
      </aside>
    )
  );
}

export function DamageTab(props: DamageProps): ReactNode {
  const { vehicle } = props.now;
  const wide = useIsWide();
  const { heldBy } = props;
  const marks = heldBy !== 'player';
  return (
    <>
      {heldBy ? (
        <Fold title="Enter a hit from a grenade, a hand weapon or a blast">
          <p className="text-muted text-sm">Opponents’ shots and rams are marked for you. Do not enter them again.</p>
          <HitForm {...props} />
        </Fold>
      ) : (
        <HitForm {...props} />
      )}
      {marks && vehicle.figures.powered && <Fires {...props} />}
      <Group
        title={marks ? 'Mark by hand' : 'Damage so far'}
        note={marks && 'Tap a part on the diagram, or use the list.'}
      >
        {/* A rig takes the whole width and scrolls, or its parts would be too small to tap. */}
        {(!wide || heldBy === 'referee') && (
          <TappableDiagram {...props} className={vehicle.design.units.length > 1 ? '' : 'max-h-144'} />
        )}
      </Group>
      {vehicle.design.units.map((unit, index) => (
        <Group key={index} title={bodyOf(unit).name}>
          <Parts {...props} parts={componentsOf(vehicle, index)} />
        </Group>
      ))}
    </>
  );
}
