import { useEffect, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { warmPool } from '@/app/_components/arena/pool';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { arenaNamed } from '@/lib/arena/arenas';
import { ignoredEquipment } from '@/lib/arena/ignored';
import { vehicleRefusal } from '@/lib/arena/match';
import { vehicleOf } from '@/lib/combat/vehicle';
import { displayName } from '@/lib/design/queries';
import type { Evaluation } from '@/lib/report/evaluate';
import { listed } from '@/lib/stats/words';
import { GAUNTLET_ARENA, gauntletFor, type Gauntlet } from '@/lib/workshop/gauntlet';
import type { TabProps } from '../inspection/findings-tab';
import { useEvaluation, useSession } from '../session/context';
import { SmallPrint } from '../workshop/controls';
import { Gains } from './gains';
import { isStale } from './result';
import { TestResult } from './test-result';
import { trialsOf, type TrialKind } from './trials';

const BASES: Readonly<Record<Gauntlet['basis'], string>> = {
  own: '',
  nearest: ', the nearest that has any',
  cost: ', going by its cost',
};

function Caveats({ design, ruleset, legal }: Evaluation): ReactNode {
  const ignored = ignoredEquipment(vehicleOf(design, ruleset));
  return (
    <>
      {!legal && <Notice tone="warning">This design is not legal. It can be tested, but not yet improved.</Notice>}
      {!!design.doubts?.length && (
        <Notice tone="warning">Part of its text is not settled, so it fights as it was read.</Notice>
      )}
      {ignored.length > 0 && <SmallPrint>Plays no part in these duels: {ignored.join(', ')}.</SmallPrint>}
    </>
  );
}

/** Apart from the controls, so that the rivals are not worked out again at each step of progress. */
function Setting({ evaluation }: Pick<TabProps, 'evaluation'>): ReactNode {
  const { division, basis, rivals } = useMemo(() => gauntletFor(evaluation), [evaluation]);
  return (
    <>
      <p>
        It duels the stock of Division {division}
        {BASES[basis]}: {listed(rivals.map(({ design }) => displayName(design)))}.
      </p>
      <Caveats {...evaluation} />
    </>
  );
}

function Controls({ refused }: { refused: boolean }): ReactNode {
  const session = useSession();
  const evaluation = useEvaluation();
  const trials = trialsOf(session);
  const { running, progress, failure, test, improve } = useSyncExternalStore(trials.subscribe, () => trials.state);
  const button = (kind: TrialKind, label: string, allowed: boolean): ReactNode => (
    <Button
      variant={kind === 'test' && !running ? 'primary' : 'plain'}
      className={kind === 'test' ? 'min-w-38 shrink-0' : 'min-w-24 shrink-0'}
      disabled={running ? running !== kind : !allowed}
      onClick={() => (running ? trials.cancel() : void trials.start(kind, session.evaluation))}
    >
      {running === kind ? 'Cancel' : label}
    </Button>
  );
  return (
    <>
      <div className="flex items-center gap-3">
        {button('test', 'Test in the arena', !refused)}
        {button('improve', 'Improve', !refused && evaluation.legal)}
        {running && (
          <progress
            aria-label="Duels fought"
            value={progress ?? 0}
            className="bg-sunken [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-accent h-2 w-0 grow appearance-none"
          />
        )}
      </div>
      {failure && <Notice tone="error">The duels failed, and your design is unchanged. {failure}</Notice>}
      {test && <TestResult found={test} stale={isStale(test.evaluation, evaluation)} />}
      {improve && <Gains found={improve} stale={isStale(improve.evaluation, evaluation)} />}
    </>
  );
}

export function ArenaTab({ evaluation }: TabProps): ReactNode {
  const refusal = vehicleRefusal(evaluation.design, evaluation.ruleset.rules);
  useEffect(warmPool, []);
  return (
    <div data-workshop className="space-y-3 text-sm">
      {refusal ? <Notice tone="info">{refusal}</Notice> : <Setting evaluation={evaluation} />}
      <Controls refused={refusal !== null} />
      <SmallPrint>
        The duels are one on one, on the {arenaNamed(GAUNTLET_ARENA).name.toLowerCase()}, with the same simulated driver
        in both cars. A person may drive yours better. Improve tries other ammunition, weapons, computers and armor, one
        change at a time.
      </SmallPrint>
    </div>
  );
}
