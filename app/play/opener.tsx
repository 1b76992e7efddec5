import { useEffect, useState, type ReactNode } from 'react';
import { notDownloaded } from '@/app/_offline/not-downloaded';
import { loadDesign } from '@/app/_storage/designs';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { GameList } from './game-list';
import { LiveSheet } from './live-sheet';
import { entrantFor, isUnderWay, type PinnedDesign } from './pinned';

export interface OpenerProps {
  shared?: PinnedDesign & { readonly id: string };
  /** The id of a shared sheet that is gone. A game under way has its own copy of the design. */
  deleted?: string;
}

type Opened = { gameKey: string; entrant: PinnedDesign; outdated?: boolean } | { problem?: string };

async function openLinked(fragment: string): Promise<Opened> {
  const opened = (await import('@/lib/notation/open-link').catch(notDownloaded)).openLink(fragment);
  if (!opened.ok) return { problem: opened.message };
  // A link's fragment ends in a checksum of what it carries.
  const gameKey = `link:${fragment.split('.').at(-1)}`;
  const latest = { design: opened.vehicle.design, rules: opened.ruleset.rules };
  return { gameKey, entrant: entrantFor(gameKey, latest) ?? latest };
}

function openStored(gameKey: string): Opened {
  const entrant = entrantFor(gameKey, null);
  return entrant ? { gameKey, entrant } : { problem: 'This browser does not have that game.' };
}

async function open({ shared, deleted }: OpenerProps): Promise<Opened | undefined> {
  // The sheet's own page says that it was deleted.
  if (deleted && !isUnderWay(`sheet:${deleted}`)) return void location.replace(`/v/${encodeURIComponent(deleted)}`);
  const query = new URLSearchParams(location.search);
  const [sheetId, designId, linkId] = [shared?.id ?? deleted ?? query.get('sheet'), query.get('id'), query.get('link')];
  if (!sheetId && !designId)
    return linkId ? openStored(`link:${linkId}`) : location.hash ? openLinked(location.hash) : {};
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

export function Opener({ shared, deleted }: OpenerProps): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    open({ shared, deleted }).then(setOpened, ({ message }: Error) => setOpened({ problem: message }));
  }, [shared, deleted, round]);

  if (!opened) return null;
  if ('entrant' in opened) return <LiveSheet key={round} {...opened} onReset={() => setRound(round + 1)} />;
  return <GameList problem={opened.problem} />;
}
