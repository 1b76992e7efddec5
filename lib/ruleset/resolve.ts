import { TIERS, type Item } from '@/lib/catalog';
import { houseOf, isHouseTerm, termsOf, type HouseChanges } from './house-terms';
import { BASE_SETTINGS, DEFAULT_RULES, PACKS, type Pack, type RuleSettings } from './packs';
import { RulesError } from './rules-error';

export { RulesError, type HouseChanges };

export interface RulesChoice {
  /** Comma-separated pack ids, with at most one format, and any house changes as terms. */
  readonly rules?: string;
  /** The budget in thousands of dollars. */
  readonly division?: number | null;
  readonly house?: HouseChanges;
}

export interface Ruleset extends RuleSettings {
  /** The shortest list of ids that selects these packs and house changes. */
  readonly rules: string;
  readonly division: number | null;
  readonly budget: number | null;
  /** For people, as on the verdict's stamp. */
  readonly label: string;
  readonly packs: ReadonlySet<string>;
  readonly format: Pack | null;
  readonly rulesOff: ReadonlySet<string>;
}

function packNamed(id: string): Pack {
  const pack = PACKS.find((candidate) => candidate.id === id);
  if (pack) return pack;
  const known = PACKS.map((candidate) => candidate.id).join(', ');
  throw new RulesError('rules', `There is no rule pack "${id.slice(0, 60)}". Choose from: ${known}.`);
}

function broughtBy(pack: Pack): Pack[] {
  return (pack.brings ?? []).map(packNamed).flatMap((brought) => [brought, ...broughtBy(brought)]);
}

function activePacks(ids: readonly string[]): Pack[] {
  const chosen = [...new Set(['classic', ...ids])].map(packNamed);
  const formats = chosen.filter((pack) => pack.kind === 'format');
  if (formats.length > 1) {
    throw new RulesError('rules', `Choose one format, not ${formats.map((pack) => pack.id).join(' and ')}.`);
  }
  const active = new Set([...chosen, ...chosen.flatMap(broughtBy)]);
  return PACKS.filter((pack) => active.has(pack));
}

/** The packs that no other brings, format first. Classic is named only when it is the latest book. */
function namedPacks(active: Pack[]): Pack[] {
  const implied = new Set(active.flatMap(broughtBy));
  const laterBook = active.some((pack) => pack.kind === 'book' && pack.id !== 'classic');
  return active
    .filter((pack) => !implied.has(pack) && !(laterBook && pack.id === 'classic'))
    .toSorted((a, b) => Number(b.kind === 'format') - Number(a.kind === 'format'));
}

export function resolveRuleset({ rules, division = null, house: further }: RulesChoice = {}): Ruleset {
  if (division !== null && !(Number.isFinite(division) && division > 0)) {
    throw new RulesError('division', 'The division must be a positive number: the budget in thousands of dollars.');
  }
  const ids = (rules?.trim() ? rules : DEFAULT_RULES)
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const terms = ids.filter(isHouseTerm);
  const house = houseOf(terms, further);
  const packIds = ids.filter((id) => !isHouseTerm(id));
  const active = activePacks(terms.length > 0 && packIds.length === 0 ? DEFAULT_RULES.split(',') : packIds);
  const named = namedPacks(active);
  const changed = Object.keys(house.settings).length + house.rulesOff.length > 0;
  const names = [
    named.map((pack) => pack.name).join(' + '),
    changed && 'house changes',
    division && `Division ${division}`,
  ];
  return {
    ...active.reduce<RuleSettings>((settings, pack) => ({ ...settings, ...pack.settings }), BASE_SETTINGS),
    ...house.settings,
    rules: [...named.map((pack) => pack.id), ...termsOf(house)].join(','),
    division,
    budget: division === null ? null : Math.round(division * 1000),
    label: names.filter(Boolean).join(', '),
    packs: new Set(active.map((pack) => pack.id)),
    format: active.find((pack) => pack.kind === 'format') ?? null,
    rulesOff: new Set(house.rulesOff),
  };
}

/** The pack that must be switched on before an item may be used, or null if the item is admitted. */
export function missingPack(item: Item, ruleset: Ruleset): Pack | null {
  if (item.tier !== 'classic' && TIERS.indexOf(item.tier) > TIERS.indexOf(ruleset.tier)) return packNamed(item.tier);
  if (item.pack && !ruleset.packs.has(item.pack)) return packNamed(item.pack);
  return item.military && !ruleset.military ? packNamed('military') : null;
}

export function admits(ruleset: Ruleset, item: Item): boolean {
  return missingPack(item, ruleset) === null;
}
