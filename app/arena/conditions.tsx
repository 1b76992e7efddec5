import type { ReactNode } from 'react';
import { NumberInput } from '@/app/_components/form/number-input';
import { Segmented } from '@/app/_components/form/segmented';
import { RulesControl } from '@/app/_components/rules/rules-control';
import { Panel } from '@/app/_components/ui/panel';
import { ARENAS } from '@/lib/arena/arenas';
import { MOST_SEED } from '@/lib/arena/match';
import { number } from '@/lib/stats/format';
import { Floor, viewBoxOf } from './floor';
import { RUN_CHOICES, type Setup } from './setup';

export function Conditions({ setup, onChange }: { setup: Setup; onChange: (part: Partial<Setup>) => void }): ReactNode {
  return (
    <Panel className="order-1" title="Conditions">
      <div className="space-y-3">
        <div role="radiogroup" aria-label="Arena" className="grid grid-cols-3 gap-2">
          {ARENAS.map((arena) => (
            <label
              key={arena.id}
              className="text-muted has-checked:border-accent has-checked:text-ink outline-accent hover:border-ink relative rounded-sm border-2 p-1 text-center text-xs font-medium has-focus-visible:outline-2"
            >
              <input
                type="radio"
                name="arena"
                checked={arena.id === setup.arena}
                onChange={() => onChange({ arena: arena.id })}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
              />
              <svg aria-hidden viewBox={viewBoxOf(arena)} className="mb-1 aspect-3/2 w-full">
                <Floor arena={arena} />
              </svg>
              {arena.name}
            </label>
          ))}
        </div>
        <RulesControl value={setup} onChange={onChange} className="flex-wrap *:first:min-w-0 *:first:basis-full" />
        <div className="flex items-center justify-between gap-2 text-sm">
          Duels
          <Segmented
            label="Duels"
            value={String(setup.runs)}
            choices={RUN_CHOICES.map((runs) => ({ value: String(runs), label: number(runs) }))}
            onChange={(runs) => onChange({ runs: Number(runs) })}
          />
        </div>
        <div className="flex items-center justify-between gap-2 text-sm">
          <span>
            Seed <span className="text-muted block text-xs">Another seed, other dice</span>
          </span>
          <NumberInput label="Seed" value={setup.seed} max={MOST_SEED} onChange={(seed) => onChange({ seed })} />
        </div>
      </div>
    </Panel>
  );
}
