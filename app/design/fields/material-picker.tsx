import type { ReactNode } from 'react';
import { armorTypes, type ArmorLayer } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import { Picker } from '../picker/picker';

interface MaterialPickerProps {
  label: string;
  value: string;
  layer?: ArmorLayer;
  change: (id: string) => Change;
}

export function MaterialPicker({ label, value, layer, change }: MaterialPickerProps): ReactNode {
  return (
    <span className="flex [&>button]:basis-auto">
      <Picker label={label} options={(lists) => lists.materialOptions(value, change, layer)}>
        {armorTypes.get(value).name}
      </Picker>
    </span>
  );
}
