/** The books, oldest first. Each admits the equipment of those before it. */
export const TIERS = ['classic', 'compendium', 'catalog', 'pyramid'] as const;
export type Tier = (typeof TIERS)[number];

/** How far a row's cost, weight and size can be trusted. */
export type Certainty = 'official' | 'corroborated' | 'single-source';

/** A page of Car Wars Classic, or another source by its key in `citations.ts`. */
export type Citation = number | 'garage' | 'lindmark' | 'heusser' | 'odq' | 'iada' | 'designs' | 'stretton' | 'avro';

/** What every catalog row has. Costs are in dollars and weights in pounds throughout. */
export interface Item {
  readonly id: string;
  readonly name: string;
  /** The customary abbreviation, if there is one. */
  readonly abbr?: string;
  readonly aliases?: readonly string[];
  readonly tier: Tier;
  /** A house-rule pack that must be on as well. */
  readonly pack?: 'advanced-maneuvering';
  readonly military?: true;
  /** The class of ban that bars it. A vehicular weapon that fouls the road has a tag instead. */
  readonly bannedAs?: 'bombs' | 'road-hazards' | 'proximity-fuses';
  /** Combat Garage's figures, where the sources disagree and nothing settles it. A design may opt for them. */
  readonly disputed?: { readonly cost?: number; readonly weight?: number };
  readonly certainty: Certainty;
  readonly sources: readonly Citation[];
}

/** A restriction to some bodies, by body id, family or tag. */
export interface BodyRestriction {
  readonly fits?: readonly string[];
  readonly notOn?: readonly string[];
}
