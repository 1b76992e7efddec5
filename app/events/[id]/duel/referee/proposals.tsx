import { useState, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { Button } from '@/app/_components/ui/button';
import type { SharedDuel } from '@/lib/events/duel/api';
import { playerOf } from '@/lib/events/duel/prompts';
import type { ProposedKill } from '@/lib/events/duel/state';
import type { Sender } from '../_client/use-duel';

const NOBODY = '';

interface ProposalsProps {
  duel: SharedDuel;
  send: Sender['send'];
}

function Proposed({
  duel,
  send,
  proposal: { entry, kind, by },
}: ProposalsProps & { proposal: ProposedKill }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const credited = chosen ?? by ?? NOBODY;
  const title = `${playerOf(duel, entry)}: ${kind} kill`;
  const others = duel.vehicles.filter((seat) => seat.entry !== entry);
  return (
    <li
      aria-label={title}
      className="border-bad/50 bg-bad/8 flex flex-wrap items-center gap-2 rounded-sm border px-3 py-2"
    >
      <p className="font-display grow text-xl font-semibold wrap-anywhere">{title}</p>
      <Select
        aria-label="Credit it to"
        className="max-w-40"
        value={credited}
        choices={[
          ...others.map((seat) => ({ value: seat.entry, label: `By ${seat.player}` })),
          { value: NOBODY, label: 'By nobody' },
        ]}
        onChange={setChosen}
      />
      <Button variant="primary" onClick={() => send({ type: 'kill', entry, kind, scored: true }, credited || null)}>
        Score it
      </Button>
      <Button onClick={() => send({ type: 'kill', entry, kind, scored: false })}>Dismiss</Button>
    </li>
  );
}

export function Proposals(props: ProposalsProps): ReactNode {
  return (
    <ul aria-label="Proposed kills" aria-live="polite" className="grid grid-cols-1 gap-2 empty:hidden">
      {props.duel.proposals?.map((proposal) => (
        <Proposed key={proposal.entry + proposal.kind} {...props} proposal={proposal} />
      ))}
    </ul>
  );
}
