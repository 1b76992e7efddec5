/**
 * House changes as terms in the list of rule ids, such as `ban:ramplate`. Whatever keeps a design's rules, be it the
 * garage, a link or a game, then keeps its house changes too.
 */
import { TIERS } from '@/lib/catalog';
import { isBannable } from './bans';
import type { RuleSettings } from './packs';
import { RulesError } from './rules-error';

/** A referee's changes, applied over the packs. */
export interface HouseChanges {
  readonly settings?: Partial<RuleSettings>;
  /** Ids of rules to leave out. */
  readonly rulesOff?: readonly string[];
}

const SWITCH_TERMS = {
  gas: 'gas',
  customParts: 'custom-parts',
  weighGear: 'weigh-gear',
  cargoCountsForSides: 'cargo-counts',
} as const;

const SWITCHES = Object.keys(SWITCH_TERMS) as (keyof typeof SWITCH_TERMS)[];
const MOST_RULES_OFF = 200;

export const isHouseTerm = (id: string): boolean => id.includes(':');

function changeIn(term: string): HouseChanges {
  const [, kind, value = ''] = /^([a-z-]+):([\w./-]{1,80})$/.exec(term) ?? [];
  const tier = TIERS.find((id) => id === value);
  const setting = SWITCHES.find((key) => SWITCH_TERMS[key] === kind);
  if (kind === 'books' && tier) return { settings: { tier } };
  if (kind === 'ban' && isBannable(value)) return { settings: { bannedItems: [value] } };
  if (kind === 'off') return { rulesOff: [value] };
  if (setting && ['yes', 'no'].includes(value)) return { settings: { [setting]: value === 'yes' } };
  const forms = 'ban:<item id>, off:<rule id>, books:<book id>, or a setting such as gas:no';
  throw new RulesError('rules', `There is no house change "${term.slice(0, 60)}". Write ${forms}.`);
}

/** The changes that these terms name, with further ones over them. */
export function houseOf(terms: readonly string[], further: HouseChanges = {}): Required<HouseChanges> {
  const changes = [...[...new Set(terms)].map(changeIn), further];
  const bannedItems = [...new Set(changes.flatMap(({ settings }) => settings?.bannedItems ?? []))];
  const rulesOff = [...new Set(changes.flatMap((change) => change.rulesOff ?? []))];
  if (rulesOff.length > MOST_RULES_OFF) throw new RulesError('rules', `Switch off ${MOST_RULES_OFF} rules at most.`);
  const settings = changes.reduce<Partial<RuleSettings>>((all, change) => ({ ...all, ...change.settings }), {});
  return { settings: { ...settings, ...(bannedItems.length > 0 && { bannedItems }) }, rulesOff };
}

export function termsOf({ settings, rulesOff }: Required<HouseChanges>): string[] {
  return [
    ...(settings.tier ? [`books:${settings.tier}`] : []),
    ...SWITCHES.filter((key) => key in settings).map((key) => `${SWITCH_TERMS[key]}:${settings[key] ? 'yes' : 'no'}`),
    ...(settings.bannedItems ?? []).map((id) => `ban:${id}`),
    ...rulesOff.map((id) => `off:${id}`),
  ];
}

/** A ruleset's `rules`, without its house changes. */
export function packsOnly(rules: string): string {
  return rules
    .split(',')
    .filter((id) => !isHouseTerm(id))
    .join(',');
}
