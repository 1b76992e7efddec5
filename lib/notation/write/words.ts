import { armorTypes, type Item } from '@/lib/catalog';

const SHORT_WORDS: Readonly<Record<string, string>> = {
  standard: 'std.',
  improved: 'imp.',
  heavy: 'hvy.',
  'extra-heavy': 'x-hvy.',
};

const spokenNames = new Map<string, string>();

/** A catalog name as it stands mid-sentence: lower case, apart from its abbreviations. */
export function spoken(name: string): string {
  const known = spokenNames.get(name) ?? name.replace(/\b[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase());
  spokenNames.set(name, known);
  return known;
}

export function grade({ id, name }: Item): string {
  return SHORT_WORDS[id] ?? spoken(name);
}

export function words(...parts: unknown[]): string {
  return parts.filter(Boolean).join(' ');
}

export function withList(subject: string, extras: readonly string[]): string {
  return extras.length === 0 ? subject : `${subject} w/${extras.join(' and ')}`;
}

export function materialWord(id: string): string {
  const { abbr, name } = armorTypes.get(id);
  return abbr ?? spoken(name);
}

/** Collects things that are written alike, in the order that each kind first appears. */
export function alike<Thing>(things: readonly Thing[], keyOf: (thing: Thing) => string): [Thing, ...Thing[]][] {
  const groups = new Map<string, [Thing, ...Thing[]]>();
  for (const thing of things) {
    const group = groups.get(keyOf(thing));
    if (group) group.push(thing);
    else groups.set(keyOf(thing), [thing]);
  }
  return [...groups.values()];
}

/** "#2" where something has look-alikes. */
export function ordinal<Thing>(thing: Thing, among: readonly Thing[]): string {
  return among.length > 1 ? `#${among.indexOf(thing) + 1}` : '';
}
