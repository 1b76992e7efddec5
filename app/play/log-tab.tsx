import { useState, type ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { addressOf } from '@/app/_offline/edition';
import type { PlayAction } from '@/lib/play/game';
import type { Game } from '@/lib/play/game';
import type { LogStep } from '@/lib/play/log';
import { Group } from './controls';

export function LogTab({
  steps,
  onReset,
}: {
  steps: readonly LogStep<Game, PlayAction>[];
  onReset: () => void;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  const finished = steps.filter(({ after }) => !after.waiting && after.notes.length > 0);
  return (
    <Group title="This game" note="Kept in this browser only. The design itself never changes.">
      {asking ? (
        <div className="grid grid-cols-2 gap-1.5">
          <BigButton onClick={() => setAsking(false)}>Keep playing</BigButton>
          <BigButton variant="danger" detail="This cannot be undone" onClick={onReset}>
            Erase this game
          </BigButton>
        </div>
      ) : (
        <BigButton disabled={steps.length === 0} onClick={() => setAsking(true)}>
          New game
        </BigButton>
      )}
      <p className="flex flex-wrap gap-x-5 text-sm *:py-2">
        <a href={addressOf('/play')} className="link">
          Games in progress
        </a>
        <a href={addressOf('/rules#live-sheet')} target="_blank" className="link">
          Our readings, where the rules are silent
        </a>
      </p>
      <ol className="divide-y text-sm">
        {finished.toReversed().map(({ after }, index) => (
          <li key={index} className="py-2">
            <span className="caption block">
              Turn {after.sheet.turn}, phase {after.sheet.phase}
            </span>
            {after.notes.join(' ')}
          </li>
        ))}
      </ol>
    </Group>
  );
}
