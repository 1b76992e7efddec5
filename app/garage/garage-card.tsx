import Link from 'next/link';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { Thumbnail } from '@/app/_components/vehicle/thumbnail';
import { loadDesign, newDesignId, saveDesign, type SavedDesign } from '@/app/_storage/designs';
import { bodyOf } from '@/lib/design/queries';
import { marked } from '@/lib/garage/saved-design';
import type { Parked } from '@/lib/garage/search';
import type { SharedLink } from '@/lib/garage/shared-link';
import { dollars, pounds } from '@/lib/stats/format';
import { clockTime, day } from './day';
import { FoldedLinks } from './link-list';
import { RenameDialog } from './rename-dialog';
import type { GarageActions } from './use-garage';

/** Another tab may have edited the design since this page read it. */
async function current(saved: SavedDesign): Promise<SavedDesign> {
  const lookup = await loadDesign(saved.id);
  return lookup.status === 'found' ? lookup.saved : saved;
}

async function duplicate(saved: SavedDesign): Promise<string> {
  const original = await current(saved);
  const copy = await saveDesign({
    ...original,
    id: newDesignId(),
    revision: 0,
    design: marked(original.design, 'copy'),
  });
  return `Added ${copy.design.name}.`;
}

async function rename(saved: SavedDesign, name: string): Promise<void> {
  const latest = await current(saved);
  await saveDesign({ ...latest, design: { ...latest.design, name } });
}

function Summary({ parked: { saved, name, evaluation } }: { parked: Parked }): ReactNode {
  const { design, figures, verdict, ruleset } = evaluation;
  return (
    <Link href={`/design?id=${encodeURIComponent(saved.id)}`} prefetch={false} className="group flex">
      <Thumbnail design={design} />
      <div className="flex min-w-0 flex-col items-start justify-between gap-2 p-3">
        <div>
          <h2 className="group-hover:text-accent line-clamp-2 text-2xl leading-tight wrap-anywhere">{name}</h2>
          <p className="text-sm">
            {design.units.map((unit) => bodyOf(unit).name).join(' + ')}, {dollars(figures.cost)},{' '}
            <span className="whitespace-nowrap">{pounds(figures.weight)}</span>
          </p>
          <p className="text-muted mt-0.5 text-xs">
            Edited {day(saved.updatedAt)}, {clockTime(saved.updatedAt)}
          </p>
        </div>
        <div className="flex max-w-full *:shrink">
          <Stamp verdict={verdict} label={ruleset.label} size="sm" />
        </div>
      </div>
    </Link>
  );
}

interface GarageCardProps {
  parked: Parked;
  links: readonly SharedLink[];
  actions: GarageActions;
  comparing: Omit<ComponentProps<typeof Checkbox>, 'children'>;
}

export function GarageCard({ parked, links, actions, comparing }: GarageCardProps): ReactNode {
  const { saved, name } = parked;
  const [renaming, setRenaming] = useState(false);
  const commands = {
    Duplicate: () => actions.attempt('No copy was made.', () => duplicate(saved)),
    Rename: () => setRenaming(true),
    Delete: () => actions.remove('designs', saved.id, name),
  };

  return (
    <li aria-label={name} className={`bg-panel rounded-sm border ${comparing.checked ? 'border-accent' : ''}`}>
      <Summary parked={parked} />
      <div className="flex flex-wrap items-center justify-end border-t py-1 pr-1 pl-3">
        <div className="relative mr-auto pr-1">
          <Checkbox {...comparing}>
            Compare<span className="sr-only"> {name}</span>
          </Checkbox>
        </div>
        <div className="flex flex-wrap">
          <ButtonLink
            href={`/play?id=${encodeURIComponent(saved.id)}`}
            size="sm"
            className="px-1! sm:px-2!"
            aria-label={`Play ${name}`}
          >
            Play
          </ButtonLink>
          {Object.entries(commands).map(([command, run]) => (
            <Button
              key={command}
              variant="quiet"
              size="sm"
              className="px-1! sm:px-2!"
              aria-label={`${command} ${name}`}
              onClick={run}
            >
              {command}
            </Button>
          ))}
        </div>{' '}
      </div>
      <FoldedLinks
        links={links}
        current={parked.evaluation}
        actions={actions}
        className="border-t px-3 open:pb-3 [&>summary]:py-2.5 [&>summary]:font-medium"
      />
      {renaming && (
        <RenameDialog
          name={saved.design.name}
          onRename={(next) => actions.attempt('It was not renamed.', () => rename(saved, next))}
          onClose={() => setRenaming(false)}
        />
      )}
    </li>
  );
}
