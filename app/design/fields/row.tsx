import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import type { Change } from '@/lib/design/edits';
import { useSession } from '../session/context';
import { removing, type At } from '../session/paths';
import { Field } from './field';
import { Price } from './price';

/** Focus would fall to the top of the page with the button, so it moves to the section first. */
export function RemoveButton({
  name,
  change,
  onRemove,
}: {
  name: string;
  change: Change;
  onRemove?: () => void;
}): ReactNode {
  const { apply } = useSession();
  const remove = ({ currentTarget }: MouseEvent): void => {
    currentTarget.closest('section')?.focus({ preventScroll: true });
    apply(change);
    onRemove?.();
  };
  return <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />;
}

interface RowProps extends Omit<ComponentProps<typeof Field>, 'className'> {
  /** A caption in the left margin. */
  label?: string;
  /** The paths whose price it shows. By default, its own. */
  priced?: readonly At[];
  /** Gives it a Remove button, which takes out its own path unless a change is given. */
  remove?: true | Change;
  onRemove?: () => void;
  tools?: ReactNode;
}

/** One line of the form: a caption, controls, their price and a way to remove them. */
export function Row({ label, name = label, priced, remove, onRemove, tools, children, ...field }: RowProps): ReactNode {
  return (
    <Field {...field} name={name} className="flex items-start gap-x-2">
      {label && (
        <span className="caption flex min-h-9 w-20 shrink-0 items-center leading-tight sm:w-24 pointer-coarse:min-h-10">
          {label}
        </span>
      )}
      <div className="flex min-h-9 min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1 text-sm pointer-coarse:min-h-10">
        {children}
      </div>
      <div className="flex min-h-9 shrink-0 items-center">
        <Price of={priced ?? [field.at, ...(field.also ?? [])]} className="mr-1 text-xs max-sm:hidden" />
        {tools}
        {remove ? (
          <RemoveButton
            name={name ?? 'this'}
            change={remove === true ? removing(field.at) : remove}
            onRemove={onRemove}
          />
        ) : (
          <span className="w-8 max-sm:hidden" />
        )}
      </div>
    </Field>
  );
}

/** What belongs to the row above. */
export function Nested({ children }: { children: ReactNode }): ReactNode {
  return <div className="mt-1 mb-2 ml-1.5 space-y-1 border-l-2 pl-3">{children}</div>;
}

/** A line of buttons that add things. */
export function Adders({ children }: { children: ReactNode }): ReactNode {
  return <div className="-ml-1.5 flex flex-wrap items-center gap-x-1.5 empty:hidden">{children}</div>;
}
