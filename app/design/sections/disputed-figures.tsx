import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import type { Accessory, Item } from '@/lib/catalog';
import { hasDisputedPart, partsOf } from '@/lib/design/parts';
import { dollars, pounds } from '@/lib/stats/format';
import { Row } from '../fields/row';
import { useSelected, useSelectedLate, useSession } from '../session/context';
import { setting } from '../session/paths';

const FIGURES = [
  ['cost', dollars],
  ['weight', pounds],
] as const;

/** Such as "Cycle Wheel Hub: 4 lb a point in Combat Garage, 2 lb otherwise." */
function disputesOver(item: Item & Partial<Pick<Accessory, 'cost' | 'weight' | 'pricing'>>): string[] {
  const rate = item.pricing?.by === 'points' ? item.pricing : undefined;
  return FIGURES.flatMap(([figure, format]) => {
    const [theirs, usual] = [item.disputed?.[figure], (rate ?? item)[figure]];
    if (theirs === undefined || usual === undefined) return [];
    return `${item.name}: ${format(theirs)}${rate ? ' a point' : ''} in Combat Garage, ${format(usual)} otherwise.`;
  });
}

export function DisputedFigures(): ReactNode {
  const { apply } = useSession();
  const design = useSelectedLate(({ evaluation }) => evaluation.design);
  const isTicked = useSelected(({ evaluation }) => evaluation.design.disputedFigures);
  if (!hasDisputedPart(design)) return null;
  return (
    <Row at="disputedFigures" label="Sources">
      <div>
        <Checkbox checked={isTicked} onChange={(on) => apply(setting('disputedFigures', on))}>
          Use Combat Garage’s figure where the sources disagree
        </Checkbox>
        <ul className="text-muted pl-6 text-xs">
          {[...new Set(partsOf(design).flatMap(({ item }) => disputesOver(item)))].map((dispute) => (
            <li key={dispute}>{dispute}</li>
          ))}
        </ul>
      </div>
    </Row>
  );
}
