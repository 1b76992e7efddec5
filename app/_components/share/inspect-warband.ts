import { briefly } from '@/app/_storage/links';
import { fetchWarband } from '@/app/_storage/warbands';
import { summaryOf, type Warband } from '@/lib/games/furious-geoff/warband';
import { warbandChanges } from '@/lib/garage/warband-changes';
import type { Inspect } from './link-state';

export function warbandInspector(current?: Warband): Inspect {
  return async ({ id }) => {
    const shared = await fetchWarband(id, briefly());
    return { summary: summaryOf(shared), changes: current ? warbandChanges(shared, current) : null, related: [] };
  };
}
