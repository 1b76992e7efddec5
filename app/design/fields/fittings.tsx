import type { ReactNode } from 'react';
import { accessories, type Accessory, type Host } from '@/lib/catalog';
import { valueAt } from '@/lib/design/edits';
import { addAnother } from '@/lib/design/part-edits';
import type { HasFittings } from '@/lib/design/queries';
import type { Fitting } from '@/lib/design/schema';
import { pounds } from '@/lib/stats/format';
import type { ListOptions } from '../picker/option';
import { AddPicker } from '../picker/picker';
import { pathOf, type At } from '../session/paths';
import { FittingRow } from './fitting-row';
import { refitting } from './refitting';

/** The kinds of accessory that most designs have, which head the list. */
const LEADING = ['defense', 'handling'];

type Only = (item: Accessory) => boolean;

/** The paths of some of a part's fittings, for a subtotal. */
export function fittingPaths(at: At, fittings: readonly Fitting[], only: Only): At[] {
  return fittings.flatMap(({ item }, index) => (only(accessories.get(item)) ? [`${at}.fittings.${index}`] : []));
}

/** What is fitted to a unit, plant, person, weapon or mount. */
export function Fittings({ at, fittings, only }: { at: At; fittings: readonly Fitting[]; only?: Only }): ReactNode {
  return fittings.map(
    (fitting, index) =>
      (only?.(accessories.get(fitting.item)) ?? true) && (
        <FittingRow key={`${index} ${fitting.item}`} hostAt={at} index={index} fitting={fitting} />
      ),
  );
}

interface AddFittingProps {
  at: At;
  host: Host;
  label: string;
  only?: Only;
  common?: Only;
  children: ReactNode;
}

export function AddFitting({
  at,
  host,
  label,
  only = () => true,
  common = ({ tier }) => tier === 'classic',
  children,
}: AddFittingProps): ReactNode {
  const options: ListOptions = ({ accessoriesFor, suitsHost }, design) => {
    const { fittings } = valueAt<HasFittings>(design, pathOf(at));
    return accessoriesFor(host)
      .filter(only)
      .sort((a, b) => Number(LEADING.includes(b.category)) - Number(LEADING.includes(a.category)))
      .map((item) => ({
        item,
        group: item.category,
        detail: item.tows ? `Tows a trailer of up to ${pounds(item.tows)}` : item.ge ? `${item.ge} GE` : undefined,
        keywords: item.tows ? 'trailer' : undefined,
        suits: suitsHost(design, at, host, item),
        common: common(item),
        current: item.max === 1 && !item.sides && fittings.some((fitting) => fitting.item === item.id),
        change: refitting(at, (carrier) => addAnother(carrier, item.id)),
      }));
  };
  return (
    <AddPicker label={label} options={options}>
      {children}
    </AddPicker>
  );
}
