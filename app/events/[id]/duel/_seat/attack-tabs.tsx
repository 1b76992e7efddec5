/** The live sheet's Fire and Ram tabs, aimed at a named opponent. */
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { Chips } from '@/app/_components/table/chips';
import { useKeepAs, type PlayProps } from '@/app/play/context';
import { FireTab } from '@/app/play/fire-tab';
import { RamTab, type Foe } from '@/app/play/ram-tab';
import type { Deed } from '@/lib/combat/actions';
import { backHalf, inLine, usualUnit, type RigSection } from '@/lib/combat/outline';
import { isEnd, type Aim } from '@/lib/combat/targeting';
import type { DuelAction } from '@/lib/events/duel/actions';
import type { SeatView } from '@/lib/events/duel/api';
import type { Sender } from '../_client/use-duel';

const SOMETHING_ELSE = 'else';
const choiceSchema = z.object({ target: z.string() });
const sectionSchema = z.object({ unit: z.optional(z.int()), half: z.optional(z.enum(['front', 'back'])) });
const HALVES = [
  ['front', 'Front half'],
  ['back', 'Back half'],
] as const;

interface AttackProps extends PlayProps {
  entry: string;
  opponents: readonly SeatView[];
  send: Sender['send'];
  refusalFor: (action: DuelAction) => string | undefined;
}

function useTarget(
  form: string,
  opponents: readonly SeatView[],
  mayBeOther: boolean,
): [SeatView | undefined, ReactNode] {
  const keepAs = useKeepAs()(form);
  const [{ target }, choose] = useInputs(choiceSchema, { target: '' }, { keepAs });
  const at = target === SOMETHING_ELSE ? undefined : (opponents.find(({ entry }) => entry === target) ?? opponents[0]);
  const choices = [
    ...opponents.map(({ entry, player, speed }) => [entry, player, `${Math.abs(speed)} mph`] as const),
    ...(mayBeOther ? [[SOMETHING_ELSE, 'Something else'] as const] : []),
  ];
  const chooser = (
    <Chips
      label="Opponent"
      value={at?.entry ?? SOMETHING_ELSE}
      choices={choices}
      onChange={(next) => choose({ target: next })}
    />
  );
  return [at, chooser];
}

/** From ahead or behind, only the nearest unit can be seen. From the side, the firer chooses. */
function sectionOn(
  { outline }: SeatView,
  { side }: Aim,
  { unit = 0, half = 'front' }: RigSection,
): Required<RigSection> {
  const seen = !isEnd(side) && unit < inLine(outline).length ? unit : usualUnit(outline, side);
  return { unit: seen, half: backHalf(outline[seen], side) ? half : 'front' };
}

export function FireAtOpponent({ entry, opponents, send, refusalFor, ...props }: AttackProps): ReactNode {
  const [at, chooser] = useTarget('fire-at', opponents, true);
  const [section, choose] = useInputs<RigSection>(sectionSchema, {}, { keepAs: useKeepAs()('fire-section') });
  const actionOf = (deed: Deed): DuelAction =>
    at && deed.type === 'shoot'
      ? { ...deed, ...sectionOn(at, deed.aim, section), entry, target: at.entry }
      : { type: 'deed', entry, deed };
  const sectionOf = (aim: Aim): ReactNode => {
    if (!at || isEnd(aim.side)) return null;
    const { unit, half } = sectionOn(at, aim, section);
    const units = inLine(at.outline).map(({ name }, nth) => [nth, name] as const);
    return (
      <>
        {units.length > 1 && (
          <Chips
            label="Its unit that you fire at"
            value={unit}
            choices={units}
            onChange={(next) => choose({ unit: next })}
          />
        )}
        {backHalf(at.outline[unit], aim.side) && (
          <Chips
            label="Its half that you fire at"
            value={half}
            choices={HALVES}
            onChange={(next) => choose({ half: next })}
          />
        )}
      </>
    );
  };
  const known = at && { name: at.entry, target: at.kind, targetSpeed: Math.abs(at.speed) };
  return (
    <FireTab
      {...props}
      {...{ known, chooser, sectionOf }}
      at={at?.player}
      act={(deed) => send(actionOf(deed))}
      mustWait={(deed) => refusalFor(actionOf(deed))}
    />
  );
}

export function RamOpponent({ entry, opponents, send, refusalFor, ...props }: AttackProps): ReactNode {
  const [at, chooser] = useTarget('ram-at', opponents, false);
  const foe: Foe | undefined = at && {
    name: at.player,
    speed: at.speed,
    outline: at.outline,
    chooser,
    ram: (collision) => send({ type: 'ram', entry, target: at.entry, ...collision }),
    refusal: (collision) => refusalFor({ type: 'ram', entry, target: at.entry, ...collision }),
  };
  return <RamTab {...props} foe={foe} />;
}
