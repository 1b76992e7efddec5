import type { ReactNode } from 'react';
import { Panel } from '@/app/_components/ui/panel';
import { Standings } from '../../scoreboard';
import type { DuelProps } from '../_client/use-duel';
import { Clock } from './clock';
import { Log } from './log';
import { Roster } from './roster';

export function Score({ duel: { standings, finished } }: Pick<DuelProps, 'duel'>): ReactNode {
  return (
    <Panel title={finished ? 'Results' : 'Score'}>
      <Standings standings={standings} />
    </Panel>
  );
}

export function Board(props: DuelProps): ReactNode {
  return (
    <div className="@container">
      <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-[3fr_2fr]">
        <div className="grid grid-cols-1 gap-4">
          <Clock duel={props.duel} />
          <Roster duel={props.duel} />
        </div>
        <div className="grid grid-cols-1 gap-4">
          <Score duel={props.duel} />
          <Log {...props} />
        </div>
      </div>
    </div>
  );
}
