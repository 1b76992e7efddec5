import type { ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { leadUnit } from '@/lib/design/queries';
import { dollars, number } from '@/lib/stats/format';
import { tankName } from '@/lib/workshop/changes';
import type { Demands } from '@/lib/workshop/demands';
import type { PlantOption } from '@/lib/workshop/find-plant';
import { useEvaluation } from '../session/context';
import { Controls, DemandField, SmallPrint } from './controls';
import { LiveAnswer } from './search-status';
import type { ToolProps } from './tool';
import { kept } from './use-kept';
import { useLiveSearch } from './use-search';

const useWanted = kept<Demands>(({ evaluation }) => ({
  acceleration: evaluation.figures.power.acceleration || undefined,
}));

function PlantRows({ option, onApply }: ToolProps & { option: PlantOption }): ReactNode {
  const { name, design, problems } = option;
  const fitted = isSameDesign(useEvaluation().design, design);
  const tank = tankName(leadUnit(design));
  return (
    <tbody className="border-t align-top">
      <tr className="[&>td]:pt-2 [&>td]:pl-3">
        <th scope="rowgroup" className="pt-2 text-left font-medium">
          {name}
        </th>
        <td>{dollars(option.cost)}</td>
        <td>{number(option.weight)}</td>
        <td>{number(option.spaces)}</td>
        <td rowSpan={2} className="pb-2">
          <Button
            size="sm"
            disabled={fitted}
            aria-label={`${fitted ? 'Fitted:' : 'Fit'} ${name}`}
            onClick={() => onApply(design, `Fitted: ${name}.`)}
          >
            {fitted ? 'Fitted' : 'Fit'}
          </Button>
        </td>
      </tr>
      <tr>
        <td colSpan={4} className="text-muted pb-2 text-left text-xs normal-nums">
          Accel {number(option.acceleration)}, {number(option.topSpeed)} mph, {number(option.range)} miles
          {tank && ` (${tank})`}
          {problems.map((problem) => (
            <p key={problem} className="text-bad">
              Breaks a rule: {problem}
            </p>
          ))}
        </td>
      </tr>
    </tbody>
  );
}

function Plants({ onApply }: ToolProps): ReactNode {
  const [wanted, setWanted] = useWanted();
  const search = useLiveSearch('plants', wanted);
  return (
    <>
      <Controls>
        {(['acceleration', 'topSpeed', 'range'] as const).map((demand) => (
          <DemandField key={demand} demand={demand} demands={wanted} onChange={setWanted} />
        ))}
      </Controls>
      <LiveAnswer search={search}>
        {(options) =>
          options.length === 0 ? (
            <Notice tone="warning">
              No plant under these rules does that at this weight. Ask for less, or lighten the vehicle.
            </Notice>
          ) : (
            <table aria-label="Plants" className="w-full text-right">
              <thead>
                <tr className="caption [&>th]:font-semibold [&>th+th]:pl-3">
                  <th className="w-full text-left">Plant</th>
                  <th>Cost</th>
                  <th>lb</th>
                  <th>Spaces</th>
                  <td />
                </tr>
              </thead>
              {options.map((option) => (
                <PlantRows key={option.name} option={option} onApply={onApply} />
              ))}
            </table>
          )
        }
      </LiveAnswer>
      <SmallPrint>
        Cheapest first, with upgrades and tank. A plant is left out if another is as good on cost, weight and spaces,
        and better on one. A new gas engine gets the smallest economy tank that gives the range.
      </SmallPrint>
    </>
  );
}

export function PlantTool(props: ToolProps): ReactNode {
  if (useEvaluation().figures.powered) return <Plants {...props} />;
  return (
    <Notice tone="info">
      A trailer has no plant. To find one that pulls it, open the vehicle that tows it, and add the trailer there.
    </Notice>
  );
}
