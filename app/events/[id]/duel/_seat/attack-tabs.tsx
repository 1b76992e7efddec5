/** The live sheet's Fire and Ram tabs, aimed at a named opponent. */
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { Chips } from '@/app/_components/table/chips';
import { useKeepAs, type PlayProps } from '@/app/play/context';
import { FireTab } from '@/app/play/fire-tab';
import { RamTab, type Foe } from '@/app/play/ram-tab';
import type { Deed } from '@/lib/combat/actions';
import type { SeatView } from '@/lib/events/duel/api';
import type { Sender } from '../_client/use-duel';

const SOMETHING_ELSE = 'else';
const choiceSchema = z.object({ target: z.string() });

interface AttackProps extends PlayProps {
  entry: string;
  opponents: readonly SeatView[];
  send: Sender['send'];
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

export function FireAtOpponent({ entry, opponents, send, ...props }: AttackProps): ReactNode {
  const [at, chooser] = useTarget('fire-at', opponents, true);
  const act = (deed: Deed): void =>
    at && deed.type === 'shoot' ? send({ ...deed, entry, target: at.entry }) : props.act(deed);
  const known = at && { name: at.entry, target: at.kind, targetSpeed: Math.abs(at.speed) };
  return <FireTab {...props} {...{ act, known, chooser }} at={at?.player} />;
}

export function RamOpponent({ entry, opponents, send, ...props }: AttackProps): ReactNode {
  const [at, chooser] = useTarget('ram-at', opponents, false);
  const foe: Foe | undefined = at && {
    name: at.player,
    speed: at.speed,
    units: at.units,
    chooser,
    ram: (collision) => send({ type: 'ram', entry, target: at.entry, ...collision }),
  };
  return <RamTab {...props} foe={foe} />;
}
