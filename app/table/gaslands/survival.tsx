'use client';

import type { ReactNode } from 'react';
import { Answer, odds, OurReading, Working } from '@/app/_components/calculators/answer';
import { RangeField, Switches } from '@/app/_components/calculators/fields';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { RollField } from '@/app/_components/table/roll-field';
import { Button } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import {
  chanceOf,
  DEFAULT_WRECK,
  EXCESS_HITS,
  fateOf,
  FATES,
  GEARS,
  MOVES_WITH,
  survivalNumber,
  wreckSchema,
} from '@/lib/games/gaslands/house-rules';
import { capitalized } from '@/lib/stats/words';

const SWITCHES = { flipped: 'It flipped', rollCage: 'It has a roll cage', exploded: 'It exploded' };
const ROLLS = { unhurt: 'above', wounded: 'equal', killed: 'below' } as const;

interface FateRollProps {
  who: string;
  die: number | null;
  survival: number;
  onRoll: (die: number | null) => void;
}

function FateRoll({ who, die, survival, onRoll }: FateRollProps): ReactNode {
  if (die === null) return <RollField label={`${who}’s roll`} onRoll={onRoll} />;
  const fate = fateOf(die, survival);
  const template = MOVES_WITH[fate];
  return (
    <Answer label={who} value={capitalized(fate)}>
      <div className="flex items-center justify-between gap-3">
        <p>
          Rolled {die} against {survival}.{template && ` Moves with the ${template} template.`}
        </p>
        <Button size="sm" className="shrink-0" aria-label={`Clear the roll: ${who}`} onClick={() => onRoll(null)}>
          Clear
        </Button>
      </div>
    </Answer>
  );
}

export function Survival(): ReactNode {
  const [wreck, enter] = useInputs(wreckSchema, DEFAULT_WRECK, { keepAs: 'gaslands-wreck' });
  const { total, terms } = survivalNumber(wreck);
  return (
    <>
      <Panel title="Survival" aside="When a vehicle is destroyed">
        <div className="space-y-2">
          <Answer label="Survival number" value={String(total)}>
            <Working terms={terms} />
          </Answer>
          <RangeField
            label="Gear when destroyed"
            value={wreck.gear}
            range={GEARS}
            onChange={(gear) => enter({ gear })}
          />
          <RangeField
            label="Hits beyond its hull"
            value={wreck.excessHits}
            range={EXCESS_HITS}
            onChange={(excessHits) => enter({ excessHits })}
          />
          <Switches labels={SWITCHES} values={wreck} onChange={enter} />
          <dl className="grid grid-cols-3 divide-x rounded-sm border text-center">
            {FATES.map((fate) => (
              <div key={fate} className="py-2">
                <dt className="caption">{fate}</dt>
                <dd className="font-display text-2xl font-semibold">{odds(chanceOf(fate, total))}</dd>
                <dd className="text-muted text-xs">
                  {ROLLS[fate]} {total}
                </dd>
              </div>
            ))}
          </dl>
        </div>
      </Panel>
      <Panel title="The two rolls">
        <div className="space-y-3">
          <FateRoll
            who="Driver"
            die={wreck.driverRoll}
            survival={total}
            onRoll={(driverRoll) => enter({ driverRoll })}
          />
          <FateRoll who="Crew" die={wreck.crewRoll} survival={total} onRoll={(crewRoll) => enter({ crewRoll })} />
          <p className="text-sm">
            One roll covers all the rest of the crew. Mark survivors within a short template of the wreck. They move at
            the end of the turn, once every gear is done: with the long template, or the medium if wounded. They have no
            weapons now, and each hit on them kills one.
          </p>
          <OurReading>the die is a D6, and the wounded are placed like the unhurt.</OurReading>
        </div>
      </Panel>
    </>
  );
}
