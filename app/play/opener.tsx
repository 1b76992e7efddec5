import { useEffect, useState, type ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { ButtonLink } from '@/app/_components/ui/button';
import { loadDesign } from '@/app/_storage/designs';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { LiveSheet } from './live-sheet';
import { entrantFor, type Entrant } from './pinned';

export interface OpenerProps {
  shared?: Entrant & { readonly id: string };
}

type Opened = { gameKey: string; entrant: Entrant; outdated?: boolean } | { problem: string };

async function openLinked(fragment: string): Promise<Opened> {
  const opened = (await import('@/lib/notation/open-link')).openLink(fragment);
  if (!opened.ok) return { problem: opened.message };
  // A link's fragment ends in a checksum of what it carries.
  const gameKey = `link:${fragment.split('.').at(-1)}`;
  const latest = { design: opened.vehicle.design, rules: opened.ruleset.rules };
  return { gameKey, entrant: entrantFor(gameKey, latest) ?? latest };
}

async function open({ shared }: OpenerProps): Promise<Opened> {
  const query = new URLSearchParams(location.search);
  const [sheetId, designId] = [shared?.id ?? query.get('sheet'), query.get('id')];
  if (!sheetId && !designId && location.hash) return openLinked(location.hash);
  if (!sheetId && !designId) return { problem: 'Press Play on a vehicle in your garage, or on a shared sheet.' };
  const lookup = !sheetId && designId ? await loadDesign(designId) : null;
  const gameKey = sheetId ? `sheet:${sheetId}` : `design:${designId}`;
  const saved = lookup?.status === 'found' ? lookup.saved : null;
  const entrant = entrantFor(gameKey, shared ?? saved);
  if (entrant) {
    const outdated = !!saved && (saved.rules !== entrant.rules || !isSameDesign(saved.design, entrant.design));
    return { gameKey, entrant, outdated };
  }
  return {
    problem: lookup?.status === 'unreadable' ? lookup.unreadable.problem : 'This browser does not have that vehicle.',
  };
}

export function Opener({ shared }: OpenerProps): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    open({ shared }).then(setOpened, ({ message }: Error) => setOpened({ problem: message }));
  }, [shared, round]);

  if (!opened) return null;
  if ('entrant' in opened) return <LiveSheet key={round} {...opened} onReset={() => setRound(round + 1)} />;
  const action = (
    <ButtonLink href="/garage" variant="primary">
      Open the garage
    </ButtonLink>
  );
  return (
    <DeadEnd title="Choose a vehicle to play" action={action}>
      {opened.problem}
    </DeadEnd>
  );
}
