import { useState, type ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { peekAt } from '@/app/_components/table/use-game-log';
import { ButtonLink } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { addressOf } from '@/app/_offline/edition';
import { displayName } from '@/lib/design/queries';
import { entrantsUnderWay } from './pinned';
import { storedGame } from './stored-game';

const HOW = 'Press Play on a vehicle in your garage, or on a shared sheet.';
const BEGUN = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** By the start of a game's key: the parameter that opens it, and where its vehicle came from. */
const SOURCES: Readonly<Record<string, readonly [parameter: string, name: string]>> = {
  design: ['id', 'From the garage'],
  sheet: ['sheet', 'From a shared sheet'],
  link: ['link', 'From a link'],
};

function gamesUnderWay(): { href: string; name: string; stands: string; about: string }[] {
  return entrantsUnderWay().flatMap((entrant) => {
    const [kind = '', ...id] = entrant.id.split(':');
    const source = SOURCES[kind];
    if (!source) return [];
    const { started, turn, phase } = peekAt(storedGame(entrant.id, entrant)).sheet;
    return {
      href: `/play?${source[0]}=${encodeURIComponent(id.join(':'))}`,
      name: displayName(entrant.design),
      stands: started ? `Turn ${turn}, phase ${phase}` : 'Before turn 1',
      about: `${source[1]}, begun ${BEGUN.format(entrant.updatedAt)}`,
    };
  });
}

/** What /play shows when it has no game to open. */
export function GameList({ problem }: { problem?: string }): ReactNode {
  const [games] = useState(gamesUnderWay);
  const garage = (
    <ButtonLink href="/garage" variant={games.length > 0 ? 'plain' : 'primary'}>
      Open the garage
    </ButtonLink>
  );
  if (games.length === 0) {
    return (
      <DeadEnd title="Choose a vehicle to play" action={garage}>
        {problem ?? HOW}
      </DeadEnd>
    );
  }
  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-5 px-4 py-8 sm:py-16">
      <h1 className="border-accent border-l-4 pl-4 text-4xl sm:text-5xl">Games in progress</h1>
      {problem && <Notice tone="error">{problem}</Notice>}
      <ul aria-label="Games in progress" className="bg-panel divide-y rounded-sm border">
        {games.map(({ href, name, stands, about }) => (
          <li key={href}>
            {/* A full load, since the address is read once as the page opens. */}
            <a href={addressOf(href)} className="hover:bg-sunken block px-4 py-3">
              <span className="flex items-baseline justify-between gap-3">
                <span className="font-display min-w-0 truncate text-2xl font-semibold">{name}</span>{' '}
                <span className="shrink-0 text-sm font-medium">{stands}</span>
              </span>{' '}
              <span className="text-muted text-sm">{about}</span>
            </a>
          </li>
        ))}
      </ul>
      <p className="text-muted">They are kept in this browser. To begin another, press Play on a vehicle.</p>
      <div>{garage}</div>
    </div>
  );
}
