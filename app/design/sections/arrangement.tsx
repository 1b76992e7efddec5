import type { ReactNode } from 'react';
import { Segmented } from '@/app/_components/form/segmented';
import { Select } from '@/app/_components/form/select';
import { bodies, families } from '@/lib/catalog';
import { COMPARTMENTS } from '@/lib/design/schema';
import { capitalized } from '@/lib/stats/words';
import { Row } from '../fields/row';
import { readingOnly, Section } from '../fields/section';
import { sideChoices } from '../fields/side-choices';
import { useSession } from '../session/context';
import { setting } from '../session/paths';

function orders(parts: readonly string[]): string[][] {
  return parts.length === 0
    ? [[]]
    : parts.flatMap((first) => orders(parts.filter((part) => part !== first)).map((rest) => [first, ...rest]));
}

const LAYOUTS = orders(COMPARTMENTS).map((order) => ({
  value: order.join(),
  label: capitalized(order.join(', then ')),
}));

export const LayoutSection = readingOnly(
  ['body', 'layout', 'driverSide'],
  function LayoutSection({ at, unit }): ReactNode {
    const { apply } = useSession();
    const { family } = bodies.get(unit.body);
    if (families[family].attachesTo || families[family].towed) return null;
    return (
      <Section title="Layout">
        <Row at={`${at}.layout`} label="Front to back">
          <Select
            aria-label="Order from front to back"
            value={unit.layout.join()}
            choices={LAYOUTS}
            onChange={(order) => apply(setting(`${at}.layout`, order.split(',')))}
          />
        </Row>
        {(family !== 'cycle' || unit.driverSide === 'right') && (
          <Row at={`${at}.driverSide`} label="Driver sits">
            <Segmented
              label="Driver’s side"
              value={unit.driverSide}
              choices={sideChoices(['left', 'right'])}
              onChange={(side) => apply(setting(`${at}.driverSide`, side))}
            />
          </Row>
        )}
      </Section>
    );
  },
);
