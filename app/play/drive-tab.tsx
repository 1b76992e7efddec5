import { useState, type ReactNode } from 'react';
import { rangeRefusal } from '@/app/_components/form/number-text';
import { Select } from '@/app/_components/form/select';
import { BigButton } from '@/app/_components/table/big-button';
import { Chips } from '@/app/_components/table/chips';
import { NumberEntry } from '@/app/_components/table/number-entry';
import { HARDEST_HAZARD, type Maneuver } from '@/lib/combat/actions';
import { CHART_SPEEDS, reachableSpeeds, speedError, speedRefusal, startingSpeeds } from '@/lib/combat/condition';
import { maneuverRefusal, maneuverRisk, sizesOf, slideRefusal, tailsOf } from '@/lib/combat/maneuvers';
import { roadHazardRisk } from '@/lib/combat/risk';
import { termsInWords } from '@/lib/combat/terms';
import { HAZARDS, SURFACES, type HazardId, type Surface } from '@/lib/combat/tables';
import { signed } from '@/lib/stats/format';
import type { PlayProps } from './context';
import { Group, RiskButton } from './controls';
import { Counters } from './counters';

const GRID = 'grid grid-cols-3 gap-1.5';
const SPEED_CHANGES = [-10, -5, -2.5, 2.5, 5, 10, 15, 20, 25, 30];
const SURFACE_CHOICES = Object.entries(SURFACES).map(([id, { name }]) => ({ value: id as Surface, label: name }));
const MANEUVERS: Readonly<Record<string, readonly Maneuver['kind'][]>> = {
  Bends: ['bend'],
  'Drifts and other moves': ['drift', 'steep-drift', 'pivot', 'swerve', 'skid'],
  Braking: ['brake'],
  Emergencies: ['t-stop', 'bootlegger'],
};

function Speed({ now, act, mustWait }: PlayProps): ReactNode {
  const refusal = speedRefusal(now);
  const range = reachableSpeeds(now);
  const { speed } = now.sheet;
  // Not a note, which would move the buttons as others play.
  const waitFor = (change: number): string | undefined => mustWait?.({ type: 'speed', speed: after(change) });
  // Plus is faster, in reverse as well.
  const after = (change: number): number => (speed < 0 ? speed - change : speed + change);
  const reachable = (change: number): boolean => !speedError(after(change), range);
  // Half steps are offered only where a whole one would overshoot.
  const changes = SPEED_CHANGES.filter((change) => reachable(change) && (change % 5 === 0 || !reachable(2 * change)));
  return (
    <Group title="Speed" note={refusal}>
      <div className="flex flex-wrap gap-1">
        {changes.map((change) => (
          <BigButton
            key={change}
            disabled={!!(refusal ?? waitFor(change))}
            title={waitFor(change)}
            className="grow px-1!"
            onClick={() => act({ type: 'speed', speed: after(change) })}
          >
            {speed === 0 && change < 0 ? `Back ${-change}` : signed(change)}
            <span className="sr-only"> mph</span>
          </BigButton>
        ))}
      </div>
    </Group>
  );
}

function Maneuvers({ now, act, mustWait }: PlayProps): ReactNode {
  const [tail, setTail] = useState(0);
  const title = now.vehicle.rules.advancedManeuvers ? 'End with a fishtail' : 'End with a skid';
  const { changes } = maneuverRisk(now, { kind: 'bend', size: 15, tail });
  const waitFor = (maneuver: Maneuver): string | undefined => mustWait?.({ type: 'maneuver', maneuver });
  const gentlest = { kind: 'bend', size: 15, tail: 0 } as const;
  const common = maneuverRefusal(now, gentlest);
  // There is always a note, so that the buttons do not move under a thumb.
  const note =
    common ??
    waitFor(gentlest) ??
    (changes.length > 0 ? `Included: ${termsInWords(changes)}.` : 'Difficulty, control roll and risk.');
  // Where no bootlegger can be made, one button is enough to say why.
  const isOffered = (maneuver: Maneuver): boolean =>
    maneuver.kind !== 'bootlegger' || maneuver.size === 0 || !slideRefusal(now, { ...maneuver, size: 0 });
  return Object.entries(MANEUVERS).map(([group, kinds], index) => (
    <Group key={group} title={group} note={index === 0 && note}>
      <div className={GRID}>
        {kinds
          .flatMap((kind) => sizesOf(now.vehicle, kind).map((size) => ({ kind, size, tail })))
          .filter(isOffered)
          .map((maneuver) => (
            <RiskButton
              key={maneuver.kind + maneuver.size}
              risk={maneuverRisk(now, maneuver)}
              refusal={maneuverRefusal(now, maneuver) ?? waitFor(maneuver)}
              explained={(maneuverRefusal(now, maneuver) ?? common) === common}
              onClick={() => {
                act({ type: 'maneuver', maneuver });
                setTail(0);
              }}
            />
          ))}
      </div>
      {index === 0 && (
        <>
          <p className="text-muted text-sm">{title}? Choose it before the maneuver.</p>
          <Chips
            label={title}
            value={tail}
            onChange={setTail}
            choices={[[0, 'None'], ...tailsOf(now.vehicle).map(({ size, name }) => [size, name] as const)]}
          />
        </>
      )}
    </Group>
  ));
}

function Hazards({ now, act, heldBy, mustWait }: PlayProps): ReactNode {
  const wait = mustWait?.({ type: 'hazard', hazard: 1 });
  return (
    <Group
      title="Hazards"
      note={wait ?? 'Those of enemy fire and collisions count by themselves, under Damage and Ram.'}
    >
      <div className={GRID}>
        {(Object.keys(HAZARDS) as HazardId[]).map((hazard) => (
          <RiskButton
            key={hazard}
            risk={roadHazardRisk(now, hazard)}
            refusal={mustWait?.({ type: 'hazard', hazard })}
            explained
            onClick={() => act({ type: 'hazard', hazard })}
          />
        ))}
        {now.vehicle.rules.leaningOut && (
          <BigButton
            disabled={now.sheet.leaningOut || !!mustWait?.({ type: 'lean-out' })}
            detail="+D2 this turn"
            className="px-1! text-sm"
            onClick={() => act({ type: 'lean-out' })}
          >
            Driver leans out
          </BigButton>
        )}
      </div>
      <NumberEntry
        label="Another hazard, by its D"
        button="Apply"
        disabled={!!wait}
        check={(hazard) => rangeRefusal(hazard, { min: 1, max: HARDEST_HAZARD })}
        onEnter={(hazard) => act({ type: 'hazard', hazard })}
      />
      {heldBy !== 'player' && (
        <NumberEntry
          signed
          label="Set the speed by hand (minus for reverse)"
          button="Set"
          check={(speed) => speedError(speed, CHART_SPEEDS)}
          onEnter={(speed) => act({ type: 'force-speed', speed })}
        />
      )}
    </Group>
  );
}

export function DriveTab(props: PlayProps): ReactNode {
  const { now, act, mustWait } = props;
  const surface = (
    <Select
      aria-label="Surface"
      value={now.sheet.surface}
      choices={SURFACE_CHOICES}
      disabled={!!mustWait?.({ type: 'surface', surface: now.sheet.surface })}
      onChange={(next) => act({ type: 'surface', surface: next })}
      className="w-full"
    />
  );
  if (!now.sheet.started) {
    return (
      <Group title="Start the game" note="Choose the surface and the speed at which you enter, then roll for reflexes.">
        {surface}
        <NumberEntry
          decimal
          label="Starting speed"
          button="Start"
          disabled={!!mustWait?.({ type: 'start', speed: 0 })}
          check={(speed) => speedError(speed, startingSpeeds(now.vehicle))}
          onEnter={(speed) => act({ type: 'start', speed })}
        />
      </Group>
    );
  }
  return (
    <>
      {now.sheet.motion?.kind === 'spinout' && (
        <BigButton
          variant="primary"
          disabled={now.sheet.maneuvered || !!mustWait?.({ type: 'recover' })}
          detail="Once a phase, at status -6"
          onClick={() => act({ type: 'recover' })}
        >
          Try to stop the spin
        </BigButton>
      )}
      <div className="grid grid-cols-[1fr_8.25rem] items-end gap-2 [&_select]:min-h-12!">
        <Speed {...props} />
        {surface}
      </div>
      <Maneuvers {...props} />
      <Counters {...props} />
      <Hazards {...props} />
    </>
  );
}
