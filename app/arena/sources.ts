/** Where vehicles come from. Each rejects with a message for the page. */
import type { ChosenRules } from '@/app/_components/rules/remembered';
import { HAS_SERVER } from '@/app/_offline/edition';
import { notDownloaded } from '@/app/_offline/not-downloaded';
import { loadDesign } from '@/app/_storage/designs';
import { fetchSheet } from '@/app/_storage/sheets';
import type { ArenaPick } from './setup';

export type SourcedPick = ArenaPick & ChosenRules;

export async function fromGarage(garageId: string): Promise<SourcedPick> {
  const lookup = await loadDesign(garageId);
  if (lookup.status === 'unknown') throw new Error('A design that was asked for is not in this browser’s garage.');
  if (lookup.status === 'unreadable')
    throw new Error(`A design in the garage cannot be read. ${lookup.unreadable.problem}`);
  return { ...lookup.saved, garageId };
}

export function fromSheet(id: string): Promise<SourcedPick> {
  return fetchSheet(id).catch(({ message }: Error) => {
    throw new Error(`A shared sheet could not be opened. ${message}`);
  });
}

export async function fromFragment(fragment: string): Promise<SourcedPick> {
  const { openLink } = await import('@/lib/notation/open-link').catch(notDownloaded);
  const opened = openLink(fragment);
  if (!opened.ok) throw new Error(opened.message);
  return { design: opened.vehicle.design, rules: opened.ruleset.rules, division: opened.ruleset.division };
}

/** A shared sheet's address or a self-contained link, which a mail program may have wrapped. */
export async function fromLink(link: string): Promise<SourcedPick> {
  const fragment = /\/s\/?#([^]*)$/.exec(link)?.[1];
  if (fragment !== undefined) return fromFragment(fragment);
  const id = /\/v\/([\w-]+)/.exec(link)?.[1];
  if (!id) throw new Error('This is not a link to a vehicle. Such a link has /v/ or /s# in it.');
  return fromSheet(id).catch((error: Error) => {
    if (HAS_SERVER && link.startsWith(`${location.origin}/`)) throw error;
    throw new Error('That sheet seems to be on another site. Open it there, and paste its stat block here.');
  });
}
