import type { ReactNode } from 'react';
import { NumberInput } from '@/app/_components/form/number-input';
import { Select } from '@/app/_components/form/select';
import { percent, signed } from '@/lib/stats/format';
import { capitalized } from '@/lib/stats/words';
import { diceInWords } from '@/lib/stats/shots';
import {
  firepower,
  PLAIN_SHOT,
  ramming,
  type ArcFirepower,
  type Ram,
  type AssumedTarget,
} from '@/lib/workshop/firepower';
import { useEvaluation } from '../session/context';
import { Controls, Labelled, SmallPrint } from './controls';
import { kept } from './use-kept';

const useTarget = kept<AssumedTarget>(() => ({ modifier: 0, metal: 5 }));

const HEADINGS = 'caption align-bottom [&>th]:font-semibold [&>th+th]:pl-3 sm:[&>th+th]:whitespace-nowrap';
const MOST_METAL = 99;
const MODIFIERS = Array.from({ length: 17 }, (_, index) => 6 - index).map((modifier) => ({
  value: String(modifier),
  label: modifier === 0 ? 'None' : signed(modifier),
}));

function ArcRows({ arc, volleys, plastic, metal }: ArcFirepower): ReactNode {
  return (
    <tbody data-arc={arc} className="border-t align-top">
      <tr className="font-semibold [&>*]:py-1.5">
        <th scope="rowgroup" className="text-left font-semibold">
          {capitalized(arc)}
          {volleys.length === 0 && <span className="text-muted font-normal">: no aimed fire</span>}
        </th>
        <td>{plastic.toFixed(1)}</td>
        <td>{metal.toFixed(1)}</td>
        <td />
      </tr>
      {volleys.map((volley, index) => (
        <tr key={index} className="text-muted text-xs [&>*]:pb-2">
          <td className="text-left normal-nums">
            <p className="text-ink">{volley.weapons}</p>
            {volley.shooter} needs {volley.needs}, and hits {percent(Math.round(volley.hitChance * 100) / 100)}
          </td>
          <td>{volleys.length > 1 && volley.plastic.toFixed(1)}</td>
          <td>{volleys.length > 1 && volley.metal.toFixed(1)}</td>
          <td className="text-ink">{volley.turns ?? 'not known'}</td>
        </tr>
      ))}
    </tbody>
  );
}

function DamageHead({ first, last, children }: { first: string; last: string; children: string }): ReactNode {
  return (
    <>
      <caption className="text-muted pb-1 text-left">{children}</caption>
      <thead>
        <tr className={HEADINGS}>
          <th className="w-full text-left">{first}</th>
          <th>To plastic</th>
          <th>Past metal</th>
          <th>{last}</th>
        </tr>
      </thead>
    </>
  );
}

function Rams({ rams }: { rams: readonly Ram[] }): ReactNode {
  return (
    <table className="w-full text-right">
      <DamageHead first="Ramming" last="Takes">
        Expected damage of one ram, into the side of a car of 4,001 to 8,000 lb
      </DamageHead>
      <tbody>
        {rams.map(({ speed, dice, plastic, metal, taken }) => (
          <tr key={speed} className="border-t font-semibold [&>*]:py-1.5">
            <th scope="row" className="text-left font-semibold">
              {speed} mph <span className="text-muted text-xs font-normal">{diceInWords(dice)}</span>
            </th>
            <td>{plastic.toFixed(1)}</td>
            <td>{metal.toFixed(1)}</td>
            <td className="font-normal">{taken.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Guns({ arcs }: { arcs: readonly ArcFirepower[] }): ReactNode {
  if (arcs.every(({ volleys }) => volleys.length === 0))
    return <p className="text-muted">No aimed fire can harm the target.</p>;
  return (
    <table className="w-full text-right">
      <DamageHead first="Side" last="Turns">
        Expected damage a turn, from exact dice odds, and the turns that the ammunition lasts
      </DamageHead>
      {arcs.map((arc) => (
        <ArcRows key={arc.arc} {...arc} />
      ))}
    </table>
  );
}

export function FirepowerTool(): ReactNode {
  const { design, ruleset } = useEvaluation();
  const [target, setTarget] = useTarget();
  const rams = ramming(design, target, ruleset);
  return (
    <>
      <Controls>
        <Labelled label="Target's metal">
          <NumberInput
            label="Points of metal on the target"
            value={target.metal}
            max={MOST_METAL}
            onChange={(metal) => setTarget({ ...target, metal })}
          />
        </Labelled>
        <Labelled label="To-hit modifier">
          <Select
            aria-label="Modifier to the roll, for range, speed and target"
            value={String(target.modifier)}
            choices={MODIFIERS}
            onChange={(modifier) => setTarget({ ...target, modifier: Number(modifier) })}
          />
        </Labelled>
      </Controls>
      <Guns arcs={firepower(design, target, ruleset)} />
      {rams.length > 0 && <Rams rams={rams} />}
      <SmallPrint>
        The rolls are those of the live sheet for a first shot at a car’s side, {PLAIN_SHOT.range}&quot; away, with both
        at {PLAIN_SHOT.targetSpeed} mph. Computers, gunner skill and links are counted. Sustained fire, dropped and
        anti-personnel weapons, fire and the wearing away of metal are not.
      </SmallPrint>
      <SmallPrint>
        <strong className="font-semibold">Our reading:</strong> the weapon or link that does most to plastic is fired
        first, with its first load, then the next, one for each of the crew. Pods point forward. A single-weapon
        computer that is set to no weapon serves the one fired. Lasers last until they alone would drain the plant and
        batteries.
      </SmallPrint>
    </>
  );
}
