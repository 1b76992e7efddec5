import { useMemo, useState, type ReactNode } from 'react';
import { Segmented } from '@/app/_components/form/segmented';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { LinkInput } from '@/app/_components/ui/link-input';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import { addressOf } from '@/app/_offline/edition';
import { arenaNamed } from '@/lib/arena/arenas';
import type { Contest } from '@/lib/arena/match';
import { encodeReplay, replayPath, type Replay } from '@/lib/arena/replay-link';
import { typicalRun, type RunResult, type Tally } from '@/lib/arena/tally';
import { reachOf } from '@/lib/sheet/reach';
import { number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import type { Contender } from '../contender';
import { Player } from './player';
import { useRecording, Waiting } from './recording';

const KINDS = [
  { value: 'win', label: 'Typical win' },
  { value: 'loss', label: 'Typical loss' },
  { value: 'draw', label: 'Draw' },
] as const;

type Kind = (typeof KINDS)[number]['value'];

/** The choice is made among the first so many, so that it does not change under the viewer as more come in. */
const SAMPLE = 60;
const LONGEST_SAFE = 2000;

function ReplayLink({ contest, run, digest }: Replay): ReactNode {
  const url = useMemo(
    () => location.origin + addressOf(replayPath(encodeReplay({ contest, run, digest }))),
    [contest, run, digest],
  );
  return (
    <div className="mt-3 space-y-2 border-t pt-3">
      <div className="flex flex-wrap gap-2">
        <LinkInput aria-label="Link to this replay" value={url} className="min-w-0 grow basis-32" />
        <CopyButton text={url}>Copy link</CopyButton>
      </div>
      <p className="text-muted text-xs">
        This link reveals every design in the duel, in full, and once it is sent you cannot take it back.
        {reachOf(url) !== 'anyone' &&
          ' Its address is local: a friend elsewhere must put their own site before /arena.'}
      </p>
      {url.length > LONGEST_SAFE && (
        <Notice tone="warning">
          It is {number(url.length)} characters long, and some chats cut off anything over {number(LONGEST_SAFE)}.
        </Notice>
      )}
    </div>
  );
}

interface TypicalReplayProps {
  contest: Contest;
  contenders: readonly Contender[];
  /** Whose win or loss, and the control that chooses. */
  contender: Contender;
  choice: ReactNode;
  tally: Tally;
  isRunning: boolean;
}

export function TypicalReplay({
  contest,
  contenders,
  contender,
  choice,
  tally,
  isRunning,
}: TypicalReplayProps): ReactNode {
  const [kind, setKind] = useState<Kind>('win');
  const { results } = tally;
  const passes = ({ winner }: RunResult): boolean =>
    kind === (winner === null ? 'draw' : winner === contender.seat ? 'win' : 'loss');
  const isEarly = isRunning && results.length < SAMPLE;
  const run = isEarly
    ? undefined
    : (typicalRun({ ...tally, results: results.slice(0, SAMPLE) }, passes) ?? results.find(passes))?.run;
  const { recording, ...waiting } = useRecording(contest, run);
  const aside = (
    <>
      {choice}
      <Segmented label="Duel to watch" value={kind} choices={KINDS} onChange={setKind} />
    </>
  );
  return (
    <Panel className="order-2" title="Replay" aside={aside}>
      {recording && run !== undefined ? (
        <>
          <Player key={run} arena={arenaNamed(contest.arena)} {...{ recording, contenders }} />
          <ReplayLink {...{ contest, run }} digest={recording.digest} />
        </>
      ) : (
        <Waiting {...waiting}>
          {isEarly || run !== undefined
            ? `Finding a typical ${kind}…`
            : `${contender.name} has no ${kind} in ${plural(results.length, 'duel')}.`}
        </Waiting>
      )}
    </Panel>
  );
}
