import type { ComponentProps, ReactNode } from 'react';
import { Labelled } from './labelled';

interface TextFieldProps extends Pick<ComponentProps<'input'>, 'required' | 'maxLength'> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, onChange, ...input }: TextFieldProps): ReactNode {
  return (
    <Labelled label={label}>
      <input className="control" {...input} onChange={({ target }) => onChange(target.value)} />
    </Labelled>
  );
}
