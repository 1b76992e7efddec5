import type { ReactNode } from 'react';
import { tireMods, tires, type TireSize } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import type { TireChoice } from '@/lib/design/schema';
import { withTireMod } from '@/lib/design/wheel-groups';
import { modsInOrder } from '@/lib/stats/wheels';
import type { Lists, Option } from '../picker/option';
import { AddPicker, Picker } from '../picker/picker';
import { Chips } from './chips';

interface TireFieldsProps {
  /** Such as "front tires". */
  name: string;
  tire: TireChoice;
  size: TireSize;
  change: (tire: TireChoice) => Change;
}

export function TireFields({ name, tire, size, change }: TireFieldsProps): ReactNode {
  const becoming = ({ tireCells }: Lists, next: TireChoice): Pick<Option, 'cells' | 'change'> => ({
    cells: tireCells(next, size),
    change: change(next),
  });
  const types = (lists: Lists): Option[] =>
    tires.all.map((item) => ({ item, current: item.id === tire.item, ...becoming(lists, { ...tire, item: item.id }) }));
  const mods = (lists: Lists): Option[] =>
    tireMods.all
      .filter(({ id }) => !tire.mods.includes(id))
      .map((item) => ({ item, ...becoming(lists, withTireMod(tire, item.id)) }));
  // Players think of slicks and radials as kinds of tire, so a search here finds them too.
  const modsAmongTypes = (lists: Lists): Option[] =>
    mods(lists).map((option) => ({ ...option, group: 'modification', suits: false }));
  return (
    <>
      <Picker label={`Type of ${name}`} options={(lists) => [...types(lists), ...modsAmongTypes(lists)]}>
        {tires.get(tire.item).name}
      </Picker>
      <Chips
        items={modsInOrder(tire)}
        without={(id) => change({ ...tire, mods: tire.mods.filter((mod) => mod !== id) })}
      />
      <AddPicker label={`Modify ${name}`} options={mods}>
        Modify
      </AddPicker>
    </>
  );
}
