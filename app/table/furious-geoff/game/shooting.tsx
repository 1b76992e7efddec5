import type { ReactNode } from 'react';
import { Answer, odds, Working } from '@/app/_components/calculators/answer';
import { ChoiceField, Switches } from '@/app/_components/calculators/fields';
import { BigButton } from '@/app/_components/table/big-button';
import { rollDice, RollField } from '@/app/_components/table/roll-field';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import { shootingOrder } from '@/lib/games/furious-geoff/movement';
import { attackOf, mayShoot, SAVE_ON, savesToRoll, type GeoffAttack } from '@/lib/games/furious-geoff/shooting';
import { called, opponentsOf, RANGE_BANDS, type GeoffVehicle } from '@/lib/games/furious-geoff/state';
import { gunLine } from '@/lib/games/furious-geoff/tables';
import { Die, TargetField, type TableProps } from './table';

const BANDS = RANGE_BANDS.map((band) => ({ value: String(band), label: `Band ${band}` }));

function Chances({ attack: { gun, toHit, damage, save } }: { attack: GeoffAttack }): ReactNode {
  return (
    <Answer label="To hit" value={`${toHit.total}+ on ${gun.shots > 1 ? `each of ${gun.shots} d10s` : 'a d10'}`}>
      <Working terms={toHit.terms} />
      {save && <p>The target saves each hit on {SAVE_ON}+.</p>}
      <ul aria-label="Odds" className="flex flex-wrap gap-x-4">
        {[...damage].map(([points, chance]) => (
          <li key={points}>
            {points || 'No'} damage <strong className="font-semibold">{odds(chance)}</strong>
          </li>
        ))}
      </ul>
    </Answer>
  );
}

function Shot({ game, dispatch, pending, enter, shooter }: TableProps & { shooter: GeoffVehicle }): ReactNode {
  const { range, useSave, dice } = pending;
  const targets = opponentsOf(game, shooter);
  const target = targets.find(({ id }) => id === pending.target) ?? targets[0];
  const [able, inRange] = [mayShoot(game, shooter), mayShoot(game, shooter, range)];
  if (!able.ok) return <Notice tone="warning">{able.reason}</Notice>;
  if (!target) return null;

  const attack = attackOf(shooter, target, range, useSave);
  const { shots } = attack.gun;
  const take = (...more: number[]): void => {
    const all = [...dice, ...more];
    const [rolls, saves] = [all.slice(0, shots), all.slice(shots)];
    if (all.length < shots + savesToRoll(attack, rolls)) return enter({ dice: all });
    dispatch({ type: 'shoot', vehicle: shooter.id, target: target.id, range, useSave, rolls, saves });
  };
  const next =
    dice.length < shots
      ? `Shot ${dice.length + 1} of ${shots}`
      : `Save ${dice.length - shots + 1} of ${savesToRoll(attack, dice.slice(0, shots))}`;

  return (
    <>
      <TargetField targets={targets} target={target} onChange={(id) => enter({ target: id, dice: [] })} />
      <ChoiceField
        label="Range"
        value={String(range)}
        choices={BANDS}
        onChange={(band) => enter({ range: RANGE_BANDS[Number(band) - 1], dice: [] })}
      />
      {target.markers.includes('save') && !target.chief && (
        <Switches
          labels={{ useSave: 'It uses its save marker' }}
          values={{ useSave }}
          onChange={(change) => enter({ ...change, dice: [] })}
        />
      )}
      {inRange.ok ? (
        <>
          <Chances attack={attack} />
          <RollField label={next} sides={10} onRoll={take} />
          {dice.length > 0 && (
            <BigButton
              className="w-full"
              detail={`Rolled so far: ${dice.join(', ')}`}
              onClick={() => enter({ dice: dice.slice(0, -1) })}
            >
              Take back the last die
            </BigButton>
          )}
          {dice.length === 0 && shots > 1 && (
            <BigButton className="w-full" onClick={() => take(...rollDice(shots, 10))}>
              Roll every shot
            </BigButton>
          )}
        </>
      ) : (
        <Notice tone="error">{inRange.reason}</Notice>
      )}
    </>
  );
}

export function Shooting(props: TableProps): ReactNode {
  const { game, dispatch } = props;
  const [shooter, ...waiting] = shootingOrder(game);
  if (!shooter) {
    return (
      <Panel title="Shooting">
        <BigButton
          variant="primary"
          className="w-full"
          detail="Markers go; stress stays"
          onClick={() => dispatch({ type: 'next-phase' })}
        >
          End the turn
        </BigButton>
      </Panel>
    );
  }
  return (
    <Panel title="Shooting">
      <div className="space-y-2">
        <h3 className="flex items-center gap-2 text-xl wrap-anywhere">
          <Die band={shooter.band} face={shooter.die} /> {called(shooter)}
        </h3>
        <p className="text-muted text-sm normal-nums">{gunLine(shooter)}</p>
        <Shot key={shooter.id} {...props} shooter={shooter} />
        <BigButton className="w-full" onClick={() => dispatch({ type: 'hold-fire', vehicle: shooter.id })}>
          Hold fire
        </BigButton>
        {waiting.length > 0 && (
          <>
            <h3 className="caption pt-1">Then</h3>
            <ol aria-label="Shooting order" className="flex flex-wrap gap-x-4 gap-y-1.5 text-sm">
              {waiting.map(({ id, band, die, name }) => (
                <li key={id} className="flex items-center gap-1.5 wrap-anywhere">
                  <Die band={band} face={die} /> {name}
                </li>
              ))}
            </ol>
          </>
        )}
      </div>
    </Panel>
  );
}
