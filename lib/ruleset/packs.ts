import type { Family, Tier } from '@/lib/catalog';

export type Severity = 'error' | 'warning' | 'note';

/** Every switch and figure that the engine and the rules take from the chosen packs. */
export interface RuleSettings {
  /** The latest book whose equipment is admitted. */
  readonly tier: Tier;
  readonly military: boolean;
  readonly weighGear: boolean;
  /** HC may reach this many times its base. */
  readonly hcCapFactor: number | null;
  readonly guardOverSlick: { readonly cost: number; readonly weight: number } | null;
  /** Weights that a ruling sets, by accessory id. */
  readonly itemWeights: Readonly<Record<string, number>>;
  /** Severities that differ from a rule's own, by rule id. */
  readonly severities: Readonly<Record<string, Severity>>;
  /** The disputed reading that cargo spaces enlarge the one-third limit. */
  readonly cargoCountsForSides: boolean;
  readonly families: readonly Family[] | null;
  readonly maxGunners: number | null;
  readonly passengers: boolean;
  readonly gas: boolean;
  readonly minGasRange: number | null;
  readonly customParts: boolean;
  readonly bans: readonly Ban[];
  readonly bannedItems: readonly string[];
  readonly skillPoints: { readonly perPlayer: number; readonly perSkill: number } | null;
  readonly maxOffensiveSpaces: number | null;
  /** Advanced Maneuvering's bends, slides, lasting firing penalties and crash allowance. */
  readonly advancedManeuvers: boolean;
  /** Off-road, an airdam does no good, and takes the underbody's damage. */
  readonly airdamsDrag: boolean;
  /** From this speed, a flamethrower fired along the direction of travel burns its own vehicle. */
  readonly blowbackSpeed: number | null;
  readonly leaningOut: boolean;
  /** A shot that cannot harm a vehicle shreds a tire and leaves its wheel. */
  readonly softShotsSpareWheels: boolean;
  /** A rolling vehicle always sets mines off, and they cut the tires of any vehicle within an inch. */
  readonly touchyMines: boolean;
  /** Mobility and firepower are killed, and scored, apart. */
  readonly splitKills: boolean;
}

/** Classes of equipment that a format can refuse. */
export type Ban = 'aada-list' | 'military' | 'bombs' | 'road-hazards' | 'proximity-fuses';

export const BASE_SETTINGS: RuleSettings = {
  tier: 'classic',
  military: false,
  weighGear: false,
  hcCapFactor: null,
  guardOverSlick: null,
  itemWeights: {},
  severities: {},
  cargoCountsForSides: true,
  families: null,
  maxGunners: null,
  passengers: true,
  gas: true,
  minGasRange: null,
  customParts: true,
  bans: [],
  bannedItems: [],
  skillPoints: null,
  maxOffensiveSpaces: null,
  advancedManeuvers: false,
  airdamsDrag: false,
  blowbackSpeed: null,
  leaningOut: false,
  softShotsSpareWheels: false,
  touchyMines: false,
  splitKills: false,
};

export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly kind: 'book' | 'military' | 'house' | 'format';
  readonly brings?: readonly string[];
  readonly settings: Partial<RuleSettings>;
  /** The document that a format's limits come from. */
  readonly source?: string;
}

const avroEvent: Partial<RuleSettings> = {
  weighGear: true,
  passengers: false,
  minGasRange: 150,
  customParts: false,
  skillPoints: { perPlayer: 60, perSkill: 30 },
};

/** In the order that they apply: a later pack's settings replace an earlier one's. */
export const PACKS: readonly Pack[] = [
  { id: 'classic', name: 'Classic', kind: 'book', settings: {} },
  { id: 'compendium', name: 'Compendium', kind: 'book', settings: { tier: 'compendium' } },
  { id: 'catalog', name: 'Catalog From Hell', kind: 'book', brings: ['compendium'], settings: { tier: 'catalog' } },
  { id: 'pyramid', name: 'All books', kind: 'book', brings: ['catalog'], settings: { tier: 'pyramid' } },
  { id: 'military', name: 'Military gear', kind: 'military', settings: { military: true } },
  {
    id: 'avro',
    name: 'AVRO rulings',
    kind: 'house',
    settings: {
      itemWeights: { 'radio-detonator-control': 2, 'radio-detonator-sender': 2 },
      severities: { 'windshell-sidecar': 'error' },
      airdamsDrag: true,
      blowbackSpeed: 30,
      leaningOut: true,
      softShotsSpareWheels: true,
      touchyMines: true,
      splitKills: true,
    },
  },
  {
    id: 'advanced-maneuvering',
    name: 'Advanced Maneuvering',
    kind: 'house',
    settings: { advancedManeuvers: true, hcCapFactor: 2, guardOverSlick: { cost: 2, weight: 1.5 } },
  },
  {
    id: 'avro-duel',
    name: 'AVRO duel',
    kind: 'format',
    brings: ['pyramid', 'avro'],
    source: 'AVRO Duelling Standards 2.5.1',
    settings: {
      ...avroEvent,
      families: ['car', 'race-car', 'cycle', 'sidecar', 'trike', 'reversed-trike'],
      maxGunners: 1,
      bans: ['military', 'aada-list', 'bombs'],
    },
  },
  {
    id: 'avro-race',
    name: 'AVRO race',
    kind: 'format',
    brings: ['pyramid', 'avro'],
    source: 'AVRO Racing Standards 2.5.1',
    settings: {
      ...avroEvent,
      families: ['race-car', 'cycle', 'sidecar'],
      maxGunners: 0,
      maxOffensiveSpaces: 2,
      bans: ['military', 'aada-list', 'bombs', 'road-hazards', 'proximity-fuses'],
    },
  },
  {
    id: 'aada',
    name: 'AADA duel',
    kind: 'format',
    brings: ['catalog'],
    source: 'AADA regulations (ADQ 9/1 and 1998), from reprints',
    settings: {
      weighGear: true,
      families: ['car', 'cycle', 'sidecar', 'trike', 'reversed-trike'],
      maxGunners: 1,
      passengers: false,
      gas: false,
      customParts: false,
      bans: ['aada-list'],
    },
  },
];

export const DEFAULT_RULES = 'pyramid,avro,advanced-maneuvering';

export const USUAL_DIVISIONS = [5, 10, 15, 20, 25, 30] as const;
