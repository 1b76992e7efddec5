/** Finding a part by what people type for it. */
import { distance } from 'fastest-levenshtein';
import type { Item } from './types';

export interface Searchable {
  readonly item: Item;
  /** Where the item's own name does not say enough. */
  readonly name?: string;
  readonly group?: string;
  /** Further words that find it. */
  readonly keywords?: string;
  /** False if it is not made for this place. It can still be found and chosen. */
  readonly suits?: boolean;
  /** False if it is left out of a long list until asked for. */
  readonly common?: boolean;
}

export function nameOf(option: Searchable): string {
  return option.name ?? option.item.name;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** 0 for the very name, abbreviation or alias, and higher for looser matches. -1 for none. */
function looseness(option: Searchable, wanted: string[]): number {
  const { abbr = '', aliases = [] } = option.item;
  const names = [nameOf(option), abbr, ...aliases].map(wordsOf);
  const joined = names.map((words) => words.join(''));
  const query = wanted.join('');
  const startsWords = (words: string[]): boolean =>
    wanted.every((start) => words.some((word) => word.startsWith(start) || `${word}s` === start));
  const otherWords = wordsOf(`${option.item.name} ${option.group ?? ''} ${option.keywords ?? ''}`);
  return [
    joined.includes(query),
    joined.some((name) => `${name}s` === query) || wanted.every((word) => names[0]?.includes(word)),
    joined.some((name) => name.startsWith(query)),
    startsWords(names.flat()),
    joined.some((name) => name.includes(query)),
    startsWords([...names.flat(), ...otherWords]),
  ].indexOf(true);
}

/** Whether each word is in the name, give or take one slip in a long one. */
function isMisspelt(option: Searchable, wanted: string[]): boolean {
  const words = wordsOf(nameOf(option));
  return wanted.every((typed) => words.some((word) => distance(typed, word) <= Number(typed.length > 4)));
}

/** The best matches first; among equals, what suits the place, then what is common. */
export function search<Entry extends Searchable>(options: readonly Entry[], query: string): Entry[] {
  const wanted = wordsOf(query);
  const rarity = ({ suits = true, common = true }: Searchable): number => 2 * Number(!suits) + Number(!common);
  const found = options
    .map((option) => ({ option, rank: looseness(option, wanted) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || rarity(a.option) - rarity(b.option))
    .map(({ option }) => option);
  return found.length > 0 ? found : options.filter((option) => isMisspelt(option, wanted));
}
