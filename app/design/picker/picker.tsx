import { useState, type ComponentProps, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import type { ListOptions } from './option';

const PickerDialog = dialogOnDemand(async () => (await import('./picker-dialog')).PickerDialog);

interface PickerProps {
  /** Names the button and heads the list. */
  label: string;
  options: ListOptions;
  children: ReactNode;
}

function usePicker({ label, options }: Omit<PickerProps, 'children'>): [ComponentProps<'button'>, ReactNode] {
  const [open, setOpen] = useState(false);
  const { preload } = PickerDialog;
  return [
    { 'aria-haspopup': 'dialog', onClick: () => setOpen(true), onPointerEnter: preload, onFocus: preload },
    open && <PickerDialog title={label} options={options} onClose={() => setOpen(false)} />,
  ];
}

/** Shows the current choice, and opens the list of others. */
export function Picker({ children, ...props }: PickerProps & { children: string }): ReactNode {
  const [opener, dialog] = usePicker(props);
  return (
    <>
      <button
        type="button"
        aria-label={`${props.label}: ${children}`}
        className="control flex grow basis-36 items-center justify-between gap-2 text-left font-medium sm:max-w-72"
        {...opener}
      >
        {children}
        <Icon name="down" className="text-muted" />
      </button>
      {dialog}
    </>
  );
}

export function AddButton({ children, ...rest }: ComponentProps<'button'>): ReactNode {
  return (
    <Button variant="quiet" size="sm" {...rest} className="px-1.5! whitespace-nowrap">
      <Icon name="plus" className="text-accent" />
      {children}
    </Button>
  );
}

export function AddPicker({ children, ...props }: PickerProps): ReactNode {
  const [opener, dialog] = usePicker(props);
  return (
    <>
      <AddButton aria-label={props.label} {...opener}>
        {children}
      </AddButton>
      {dialog}
    </>
  );
}
