'use client';

import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { ButtonLink } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { arenaNamed } from '@/lib/arena/arenas';
import { contestRefusal } from '@/lib/arena/match';
import { decodeReplay, type Replay } from '@/lib/arena/replay-link';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { contendersOf } from '../contender';
import { Caveats } from '../marks';
import { keepSetup, USUAL } from '../setup';
import { Player } from './player';
import { useRecording, Waiting } from './recording';

function watchFragment(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function LinkedReplay({ contest, run, digest }: Replay): ReactNode {
  const { designs, rules, arena, seed } = contest;
  const ruleset = useMemo(() => resolveRuleset({ rules }), [rules]);
  const contenders = useMemo(() => contendersOf(designs, ruleset), [designs, ruleset]);
  const { recording, ...waiting } = useRecording(contest, run);
  const takeToArena = (): void =>
    keepSetup({ ...USUAL, entrants: designs.map((design) => ({ design })), rules, division: null, arena, seed });
  return (
    <div className="mx-auto max-w-6xl space-y-3 px-3 py-4 sm:px-6 sm:py-6">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h1 className="text-3xl wrap-anywhere sm:text-4xl">{contenders.map(({ name }) => name).join(' v. ')}</h1>
          <p className="text-muted text-sm">
            One duel between our simulated drivers. {arenaNamed(arena).name}; {ruleset.label}.
          </p>
        </div>
        <ButtonLink href="/arena" onClick={takeToArena}>
          See who wins most
        </ButtonLink>
      </div>
      {recording && recording.digest !== digest && (
        <Notice tone="warning">
          This is not the duel that its sender saw. The link was made by another version of Scrutineer, and this one
          plays the same vehicles and dice differently.
        </Notice>
      )}
      {recording ? <Player arena={arenaNamed(arena)} {...{ recording, contenders }} /> : <Waiting {...waiting} />}
      {contenders.map((contender) => (
        <div key={contender.seat} className="not-has-[ul]:hidden">
          <h2 className="text-lg wrap-anywhere">{contender.name}</h2>
          <Caveats contender={contender} />
        </div>
      ))}
    </div>
  );
}

function OpenedReplay({ fragment }: { fragment: string }): ReactNode {
  const decoded = useMemo(() => decodeReplay(fragment), [fragment]);
  const problem = decoded.ok ? contestRefusal(decoded.replay.contest) : decoded.message;
  if (decoded.ok && !problem) return <LinkedReplay {...decoded.replay} />;
  return (
    <DeadEnd title="This replay cannot be shown" action={<ButtonLink href="/arena">Go to the arena</ButtonLink>}>
      {problem} {!decoded.ok && decoded.cause === 'newer' ? 'Update this copy.' : 'Ask its sender for the link again.'}
    </DeadEnd>
  );
}

export function ReplayOpener(): ReactNode {
  const fragment = useSyncExternalStore(
    watchFragment,
    () => location.hash,
    () => null,
  );
  if (fragment !== null) return <OpenedReplay key={fragment} fragment={fragment} />;
  return (
    <p role="status" className="text-muted mx-auto min-h-96 max-w-6xl p-6 text-sm">
      Opening…
    </p>
  );
}
