import type { ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import type { Item } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import { useSession } from '../session/context';

/** Modifications, each a button that takes it off. */
export function Chips({ items, without }: { items: readonly Item[]; without: (id: string) => Change }): ReactNode {
  const { apply } = useSession();
  return items.map(({ id, name }, index) => (
    <button
      key={index}
      type="button"
      aria-label={`Remove ${name}`}
      onClick={() => apply(without(id))}
      className="bg-sunken hover:border-ink flex min-h-7 items-center gap-1 rounded-full border pr-2 pl-2.5 text-sm pointer-coarse:min-h-10"
    >
      {name}
      <Icon name="close" className="text-muted size-3!" />
    </button>
  ));
}
