import type { Item } from '@/lib/catalog';

export const sources = {
  classic: (pages: number | string): string => `Car Wars Classic, ${typeof pages === 'number' ? 'p.' : 'pp.'} ${pages}`,
  avro: (ruling: string): string => `AVRO Rule Interpretations, ${ruling}`,
  advancedManeuvering: 'Advanced Maneuvering Rules, General Notes',
  /** The later books were not at hand, so their limits come from the fan designers that implement them. */
  garage: 'Compendium, as implemented by Combat Garage',
  heavy: 'Trucks and trailers, as implemented by Combat Garage, our only source',
  fanDesigners: 'Compendium, as implemented by two fan designers',
  event: 'The event’s format',
  referee: 'The event’s referee',
  ours: 'Our reading',
} as const;

/** Where an item's own restrictions come from. */
export function sourceOfItem(item: Item): string {
  const [page] = item.sources;
  return typeof page === 'number' ? sources.classic(page) : sources.garage;
}
