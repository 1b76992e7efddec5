import { VEHICLES } from '@/lib/arena/match';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';
import { entrantOf, keptSetup, USUAL, type ArenaPick, type Setup, type StockChoice } from './setup';
import { fromFragment, fromGarage, fromSheet, type SourcedPick } from './sources';

export interface OpenedSetup {
  readonly setup: Setup;
  /** Why this is not all that the address asked for. */
  readonly problems: readonly string[];
}

const EXAMPLE = ['arbiter', 'dry-county'];

async function fromStock(id: string, stock: readonly StockChoice[]): Promise<SourcedPick> {
  const found = stock.find((choice) => choice.id === id);
  if (!found) throw new Error(`There is no stock vehicle “${id}”.`);
  return found;
}

function asked({ searchParams, hash }: URL, stock: readonly StockChoice[]): (() => Promise<SourcedPick>)[] {
  return [...searchParams].flatMap(([source, id]) => {
    if (source === 'stock') return () => fromStock(id, stock);
    if (source === 'design') return () => fromGarage(id);
    if (source === 'sheet') return () => fromSheet(id);
    return source === 'from' && id === 'link' ? () => fromFragment(hash) : [];
  });
}

/** The stock vehicle nearest in price, for one that comes alone. */
function opponentFor({ design, rules }: SourcedPick, stock: readonly StockChoice[]): StockChoice[] {
  const { cost } = figuresOf(design, resolveRuleset({ rules }));
  return stock
    .filter((choice) => choice.design.name !== design.name)
    .sort((a, b) => Math.abs(a.cost - cost) - Math.abs(b.cost - cost))
    .slice(0, 1);
}

function setupOf(found: readonly SourcedPick[], division: number | null): Setup {
  return { ...USUAL, entrants: found.map(entrantOf), rules: found[0]?.rules ?? resolveRuleset().rules, division };
}

/** If it has since left the garage, the copy that this tab holds will do. */
function refreshed(entrant: ArenaPick): Promise<ArenaPick> | ArenaPick {
  return entrant.garageId ? fromGarage(entrant.garageId).then(entrantOf, () => ({ design: entrant.design })) : entrant;
}

/** What an address asks for; or else what this tab last held; or else an example. */
export async function openSetup(address: URL, stock: readonly StockChoice[]): Promise<OpenedSetup> {
  const wanted = asked(address, stock);
  const answers = await Promise.allSettled(wanted.slice(0, VEHICLES.most).map((find) => find()));
  const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
  const problems = answers.flatMap((answer) => (answer.status === 'rejected' ? [String(answer.reason.message)] : []));
  if (wanted.length > VEHICLES.most)
    problems.push(`A duel takes at most ${VEHICLES.most} vehicles, so the rest of the ${wanted.length} are left out.`);
  const [first] = found;
  if (first) {
    const division = found.every((one) => one.division === first.division) ? first.division : null;
    const allowed = stock.filter((choice) => (choice.division ?? 0) <= (division ?? Infinity));
    const opponent = wanted.length === 1 ? opponentFor(first, allowed) : [];
    return { setup: setupOf([...found, ...opponent], division), problems };
  }
  const kept = keptSetup();
  if (kept) return { setup: { ...kept, entrants: await Promise.all(kept.entrants.map(refreshed)) }, problems };
  const example = wanted.length > 0 ? [] : stock.filter(({ id }) => EXAMPLE.includes(id));
  return { setup: setupOf(example, null), problems };
}
