import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Select } from '@/app/_components/form/select';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { armorLocationsOf, FACINGS, locationName } from '@/lib/catalog';
import { bodyOf, layersAt, traitsOf, unitAt } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { capitalized, listed, plural } from '@/lib/stats/words';
import { hasArmorLimit, PROFILES, type Profile } from '@/lib/workshop/armor-plan';
import type { FillOptions } from '@/lib/workshop/fill-armor';
import { useEvaluation } from '../session/context';
import { BeforeAfter, totalsOf, type Comparison } from './before-after';
import { Controls, Labelled, Locks, SmallPrint } from './controls';
import { LiveAnswer } from './search-status';
import type { ToolProps } from './tool';
import { kept } from './use-kept';
import { useLiveSearch } from './use-search';

const useOptions = kept<Required<FillOptions>>(() => ({ profile: 'current', locked: [], mayLoseAcceleration: false }));

const PROFILE_CHOICES = (Object.keys(PROFILES) as Profile[]).map((value) => ({ value, label: PROFILES[value].name }));

function ownerOf(units: readonly Unit[], unit: Unit): string {
  const { name } = traitsOf(unit);
  const twinned = units.some((other) => other !== unit && traitsOf(other).name === name);
  return unit === units[0] ? '' : `${name}${twinned ? ` ${units.indexOf(unit)}` : ''} `;
}

function sideRows({ units }: Design): Comparison[] {
  return units.flatMap((unit, index) =>
    armorLocationsOf(bodyOf(unit)).map((facing): Comparison => [
      capitalized(ownerOf(units, unit) + locationName(bodyOf(unit), facing)),
      ({ design }) => {
        const { metal, plastic } = layersAt(unitAt(design, index), facing);
        return metal > 0 ? `${metal} metal${plastic > 0 ? ` + ${plastic}` : ''}` : String(plastic);
      },
    ]),
  );
}

function Filler({ onApply }: ToolProps): ReactNode {
  const {
    design: { units },
    figures: { powered },
  } = useEvaluation();
  const [options, setOptions] = useOptions();
  const search = useLiveSearch('fill', options);
  const facings = FACINGS.filter((facing) => units.some((unit) => traitsOf(unit).facings.includes(facing)));
  return (
    <>
      <Controls>
        <Labelled label="Profile">
          <Select
            aria-label="Armor profile"
            value={options.profile}
            choices={PROFILE_CHOICES}
            onChange={(profile) => setOptions({ ...options, profile })}
          />
        </Labelled>
        {powered && (
          <Checkbox
            checked={options.mayLoseAcceleration}
            onChange={(mayLoseAcceleration) => setOptions({ ...options, mayLoseAcceleration })}
          >
            Acceleration may drop
          </Checkbox>
        )}
      </Controls>
      <Locks
        label="Lock sides"
        all={facings}
        locked={options.locked}
        onChange={(locked) => setOptions({ ...options, locked })}
      />
      <LiveAnswer search={search}>
        {({ design, added, limits }) =>
          added === 0 || design.units.length !== units.length ? (
            <Notice tone="info">
              {limits.length > 0 ? `One more point would break ${listed(limits)}.` : 'Every side is locked.'}
            </Notice>
          ) : (
            <>
              <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <Button variant="primary" onClick={() => onApply(design, `Added ${plural(added, 'point')} of armor.`)}>
                  Add {plural(added, 'point')}
                </Button>
                <span className="text-muted">One more would break {listed(limits)}.</span>
              </div>
              <div className="grid items-start gap-x-6 gap-y-3 sm:grid-cols-2">
                <BeforeAfter design={design} rows={sideRows(design)} />
                <BeforeAfter design={design} rows={totalsOf(design)} />
              </div>
            </>
          )
        }
      </LiveAnswer>
      <SmallPrint>
        Spends what is left of weight and budget, and keeps reserved cargo. It only adds points, to the sides furthest
        below their share. The profiles are our own.
      </SmallPrint>
    </>
  );
}

export function FillTool(props: ToolProps): ReactNode {
  if (hasArmorLimit(useEvaluation())) return <Filler {...props} />;
  return (
    <Notice tone="info">
      This unit has no maximum load of its own, so there is no limit to fill up to. Choose a division, or design it
      together with the truck that takes it.
    </Notice>
  );
}
