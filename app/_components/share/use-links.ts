import { useEffect, useEffectEvent, useState } from 'react';
import { deleteSharedLink, listLinks, pointLink, type SharedLink } from '@/app/_storage/links';
import { isCurrent, stateOf, type Inspect, type LinkState } from './link-state';

export interface LinkOwner {
  owns(link: SharedLink): boolean;
  readonly inspect: Inspect;
}

type Outcome = { kind: 'deleted'; link: SharedLink } | { kind: 'not-made'; problem: string } | null;

export interface Links {
  /** The latest first. Null until the server has been asked. */
  readonly states: readonly LinkState[] | null;
  /** The link to what is in hand. Of several it is the first made, which is the likeliest to have been sent. */
  readonly current: LinkState | undefined;
  readonly making: boolean;
  readonly outcome: Outcome;
  make(create: () => Promise<SharedLink>): void;
  /** Asks the server again. */
  refresh(): Promise<void>;
  /** These two reject with a message for the person. */
  remove(link: SharedLink): Promise<void>;
  point(link: SharedLink, newer: SharedLink | null): Promise<void>;
}

/** A dialog can be closed and opened again while its link is on the way. */
let linkOnTheWay: Promise<unknown> = Promise.resolve();

async function statesOf({ owns, inspect }: LinkOwner): Promise<LinkState[]> {
  const states = await Promise.all((await listLinks()).filter(owns).map((link) => stateOf(link, inspect)));
  return states.filter(({ standing }) => standing !== 'deleted');
}

/** It looks again first, as another tab may have made the link meanwhile. */
async function withLink(owner: LinkOwner, create: () => Promise<SharedLink>): Promise<LinkState[]> {
  const states = await statesOf(owner);
  if (states.some(isCurrent)) return states;
  const made = await stateOf(await create(), owner.inspect);
  return [{ ...made, standing: 'live', changes: [] }, ...states];
}

/** The links of one design or warband. Nothing is stored until `make`. */
export function useLinks(owner: LinkOwner): Links {
  const [states, setStates] = useState<readonly LinkState[] | null>(null);
  const [making, setMaking] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>(null);
  const refresh = (): Promise<void> => linkOnTheWay.then(() => statesOf(owner)).then(setStates);
  const onOpen = useEffectEvent(refresh);
  useEffect(() => void onOpen(), []);

  const make: Links['make'] = (create) => {
    setMaking(true);
    setOutcome(null);
    linkOnTheWay = linkOnTheWay
      .then(() => withLink(owner, create))
      .then(setStates, ({ message }: Error) => setOutcome({ kind: 'not-made', problem: message }))
      .finally(() => setMaking(false));
  };
  const remove: Links['remove'] = async (link) => {
    await deleteSharedLink(link);
    await refresh();
    setOutcome({ kind: 'deleted', link });
  };
  const point: Links['point'] = (link, newer) => pointLink(link, newer).finally(refresh);
  return { states, current: states?.findLast(isCurrent), making, outcome, make, refresh, remove, point };
}
