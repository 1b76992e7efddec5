import type { ReactNode } from 'react';
import { Panel } from '@/app/_components/ui/panel';
import { ChangeList } from '@/app/_components/vehicle/change-list';
import type { Relative } from '@/lib/server/versions';
import { StopPointing } from './stop-pointing';

const WORDS: Readonly<Record<Relative['relation'], { title: string; lead: string; changes: string }>> = {
  newer: {
    title: 'There is a newer version',
    lead: 'Whoever shared this sheet has moved on to',
    changes: 'What has changed:',
  },
  earlier: { title: 'Earlier version', lead: 'This sheet follows', changes: 'What changed since then:' },
  source: { title: 'Copied from', lead: 'This sheet began as a copy of', changes: 'What changed in the copy:' },
};

/** The other versions that a sheet links to, each with what changed. */
export function Relatives({ id, relatives }: { id: string; relatives: readonly Relative[] }): ReactNode {
  return relatives.map(({ relation, path, name, changes }) => (
    <Panel key={relation} title={WORDS[relation].title} className={relation === 'newer' ? 'border-accent' : ''}>
      <p className="mb-2 text-sm wrap-anywhere">
        {WORDS[relation].lead}{' '}
        <a href={path} className="link font-semibold">
          <bdi>{name}</bdi>
        </a>
        . {changes.parts.length > 0 ? WORDS[relation].changes : 'The two designs are the same.'}
      </p>
      <ChangeList {...changes} />
      {relation === 'newer' && <StopPointing id={id} />}
    </Panel>
  ));
}
