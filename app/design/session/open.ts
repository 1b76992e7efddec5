import { rememberedRules, type ChosenRules } from '@/app/_components/rules/remembered';
import { DownloadError, notDownloaded } from '@/app/_offline/not-downloaded';
import { loadDesign, newDesignId, type SavedDesign } from '@/app/_storage/designs';
import { StorageError } from '@/app/_storage/store';
import { defaultDesign } from '@/lib/design/default';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset, RulesError } from '@/lib/ruleset/resolve';

export interface Opened {
  readonly draft: Omit<SavedDesign, 'updatedAt'>;
  /** Why this is a new car instead of what the address asked for. */
  readonly problem?: string;
}

function unsaved(design: Design, { rules, division }: ChosenRules, problem?: string): Opened {
  return { draft: { id: newDesignId(), revision: 0, design, rules, division }, problem };
}

function instead(problem: string): Opened {
  return unsaved(defaultDesign(), rememberedRules(), `${problem} Here is a new car instead.`);
}

async function openSaved(id: string): Promise<Opened> {
  const lookup = await loadDesign(id);
  if (lookup.status === 'found') return { draft: lookup.saved };
  if (lookup.status === 'unknown') {
    return instead('That design is not saved in this browser. To move a design between devices, use Share.');
  }
  return instead(`That design cannot be read, and was left as it is. ${lookup.unreadable.problem}`);
}

async function openCopy(from: string): Promise<Opened> {
  const copy = await (await import('./copy').catch(notDownloaded)).loadCopy(from);
  return typeof copy === 'string' ? instead(copy) : { draft: { id: newDesignId(), revision: 0, ...copy } };
}

async function openStock(id: string): Promise<Opened> {
  const [{ stockVehicles }, { credited }] = await Promise.all([
    import('@/lib/stock'),
    import('@/lib/library/credit'),
  ]).catch(notDownloaded);
  const vehicle = stockVehicles().find((candidate) => candidate.id === id);
  return vehicle
    ? unsaved(credited(vehicle.design, 'the stock'), vehicle)
    : instead('There is no stock vehicle of that name.');
}

function openNew(query: URLSearchParams): Opened {
  const [rules, division] = [query.get('rules'), query.get('division')];
  if (!rules && !division) return unsaved(defaultDesign(), rememberedRules());
  return unsaved(defaultDesign(), resolveRuleset({ rules: rules ?? '', division: division ? Number(division) : null }));
}

/** What an address asks for: `?id=` a saved design, a copy `?from=` a shared sheet or of a `?stock=` vehicle, or a new car. */
export async function openDesign(query: URLSearchParams): Promise<Opened> {
  const [id, from, stock] = [query.get('id'), query.get('from'), query.get('stock')];
  try {
    if (id) return await openSaved(id);
    if (stock) return await openStock(stock);
    return from ? await openCopy(from) : openNew(query);
  } catch (error) {
    const expected = error instanceof StorageError || error instanceof RulesError || error instanceof DownloadError;
    return instead(`That design could not be opened. ${expected ? error.message : 'The answer made no sense.'}`);
  }
}
