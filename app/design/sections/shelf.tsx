import { memo, useMemo, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import type { Design } from '@/lib/design/schema';
import { discard, shelved } from '@/lib/design/shelf/contents';
import { RemoveButton } from '../fields/row';
import { useSession } from '../session/context';

export const Shelf = memo(function Shelf({ shelf }: Pick<Design, 'shelf'>): ReactNode {
  const session = useSession();
  const things = useMemo(() => shelved({ shelf }), [shelf]);
  if (things.length === 0) return null;
  const empty = (): void => session.apply((draft) => discard(draft, [...things.keys()]));
  return (
    <Panel
      title="Shelf"
      tabIndex={-1}
      className="border-dashed outline-none [&>div:last-child]:py-2.5"
      aside={
        <Button size="sm" variant="quiet" onClick={empty}>
          Empty the shelf
        </Button>
      }
    >
      <p className="text-muted text-sm">
        This body has no place for these. They count for nothing, and come back when you choose a body that they fit.
      </p>
      <ul className="mt-1 grid gap-x-6 text-sm sm:grid-cols-2">
        {things.map(({ name, detail }, position) => (
          <li key={position} className="flex items-center gap-2">
            <span className="min-w-0 grow leading-tight">
              {name} <span className="text-muted text-xs">{detail}</span>
            </span>
            <RemoveButton name={`${name} from the shelf`} change={(draft) => discard(draft, [position])} />
          </li>
        ))}
      </ul>
    </Panel>
  );
});
