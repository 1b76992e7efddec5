import { useEffect, useState, type ReactNode } from 'react';
import { sheetInspector } from '@/app/_components/share/inspect-sheet';
import { warbandInspector } from '@/app/_components/share/inspect-warband';
import { LinkRow } from '@/app/_components/share/link-row';
import { stateOf, type LinkState } from '@/app/_components/share/link-state';
import { deleteSharedLink } from '@/app/_storage/links';
import type { Warband } from '@/lib/games/furious-geoff/warband';
import type { SharedLink } from '@/lib/garage/shared-link';
import type { Evaluation } from '@/lib/report/evaluate';
import { plural } from '@/lib/stats/words';
import type { GarageActions } from './use-garage';

interface LinkListProps {
  links: readonly SharedLink[];
  /** What they were made from, as it is now. */
  current?: Evaluation | Warband;
  actions: GarageActions;
}

function inspect(link: SharedLink, current: LinkListProps['current']): Promise<LinkState> {
  const [design, warband] = current && 'design' in current ? [current, undefined] : [undefined, current];
  return stateOf(link, link.kind ? warbandInspector(warband) : sheetInspector(design));
}

function GarageLink({ link, current, actions }: Omit<LinkListProps, 'links'> & { link: SharedLink }): ReactNode {
  const [state, setState] = useState<LinkState>();
  useEffect(() => void inspect(link, current).then(setState), [link, current]);
  const onDelete = async (): Promise<void> => {
    await deleteSharedLink(link);
    await actions.attempt('', async () => `That link to ${link.name} is deleted, and opens nothing now.`);
  };
  const onForget = (): void => void actions.remove('links', link.id, `The key to ${link.name}`);
  return <LinkRow {...{ link, state, onDelete, onForget }} />;
}

function LinkList({ links, ...rest }: LinkListProps): ReactNode {
  return (
    <ul className="divide-y">
      {links.map((link) => (
        <GarageLink key={link.id} link={link} {...rest} />
      ))}
    </ul>
  );
}

/** The server is asked about these links only once they are unfolded. */
export function FoldedLinks({ className, ...list }: LinkListProps & { className: string }): ReactNode {
  const [open, setOpen] = useState(false);
  if (list.links.length === 0) return null;
  return (
    <details
      open={open}
      className={className}
      onToggle={({ target, currentTarget }) => target === currentTarget && setOpen(currentTarget.open)}
    >
      <summary className="text-sm">{plural(list.links.length, 'link')}</summary>
      {open && <LinkList {...list} />}
    </details>
  );
}
