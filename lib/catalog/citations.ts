import type { Certainty, Citation, Item, Tier } from './types';

const NAMED: Readonly<Record<Exclude<Citation, number>, string>> = {
  garage: 'Combat Garage (Aaron Mulder)',
  lindmark: 'CarWarsDesigner (lindmark71)',
  heusser: 'car-wars-vehicle-designer (heusserm)',
  odq: 'the ODQ referee’s FAQ',
  iada: 'IADA vehicle design article',
  designs: 'published designs',
  stretton: 'Advanced Maneuvering Rules (Fabian Stretton)',
  avro: 'AVRO rule interpretations (Bruce Lam)',
};

export const TIER_NAMES: Readonly<Record<Tier, string>> = {
  classic: 'Classic',
  compendium: 'Compendium',
  catalog: 'Catalog From Hell',
  pyramid: 'Pyramid',
};

export const CERTAINTY_NAMES: Readonly<Record<Certainty, string>> = {
  official: 'Official',
  corroborated: 'Corroborated',
  'single-source': 'One fan source',
};

export function citationsOf(item: Item): string {
  return item.sources.map((source) => (typeof source === 'number' ? `Classic p. ${source}` : NAMED[source])).join('; ');
}
