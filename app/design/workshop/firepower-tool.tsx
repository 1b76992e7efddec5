import type { ReactNode } from 'react';
import { NumberInput } from '@/app/_components/form/number-input';
import { Select } from '@/app/_components/form/select';
import { capitalized, percent, signed } from '@/lib/stats/format';
import { firepower, type ArcFirepower, type Target } from '@/lib/workshop/firepower';
import { useEvaluation } from '../session/context';
import { Controls, Labelled, SmallPrint } from './controls';
import { kept } from './use-kept';

const useTarget = kept<Target>(() => ({ modifier: 0, metal: 5 }));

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

export function FirepowerTool(): ReactNode {
  const { design } = useEvaluation();
  const [target, setTarget] = useTarget();
  return (
    <>
      <Controls>
        <Labelled label="Target's metal">
          <NumberInput
            label="Points of metal on the target"
            value={target.metal}
            max={MOST_METAL}
            error={`Enter a whole number up to ${MOST_METAL}.`}
            onChange={(metal) =>
              Number.isInteger(metal) && metal >= 0 && metal <= MOST_METAL && setTarget({ ...target, metal })
            }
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
      <table className="w-full text-right">
        <caption className="text-muted pb-1 text-left">
          Expected damage a turn, from exact dice odds, and the turns that the ammunition lasts
        </caption>
        <thead>
          <tr className="caption align-bottom [&>th]:font-semibold [&>th+th]:pl-3 sm:[&>th+th]:whitespace-nowrap">
            <th className="w-full text-left">Side</th>
            <th>To plastic</th>
            <th>Past metal</th>
            <th>Turns</th>
          </tr>
        </thead>
        {firepower(design, target).map((arc) => (
          <ArcRows key={arc.arc} {...arc} />
        ))}
      </table>
      <SmallPrint>
        Computers and gunner skill are counted, and a roll of 2 always misses. Dropped and anti-personnel weapons, fire
        and the wearing away of metal are not counted.
      </SmallPrint>
      <SmallPrint>
        <strong className="font-semibold">Our reading:</strong> the driver and up to three gunners each fire the weapon,
        or the linked identical weapons, that does most to plastic, with its first load of ammunition. Pods point
        forward. A single-weapon computer that is set to no weapon serves the one fired. Lasers last until they alone
        would drain the plant and batteries.
      </SmallPrint>
    </>
  );
}
