/** A body is found before any clause is read, so a clipped one, as in "Heron – Subcomp.,", is spelt out first. */
import { bodies } from '@/lib/catalog';
import { vocabulary } from '../text/lexicon';
import { respelt, type Token } from '../text/tokens';

const NAMES = bodies.all.map(({ name }) => name.toLowerCase().replace('-', '')).filter((name) => !name.includes(' '));
const SHORTEST = 3;

export function withBodiesSpeltOut(tokens: Token[]): Token[] {
  tokens.forEach((token, at) => {
    const [before, after] = [tokens[at - 1]?.text, tokens[at + 1]];
    if ((before !== '—' && before !== ':') || token.kind !== 'word' || token.text.length < SHORTEST) return;
    const endsThere = after?.text === ',' || (tokens[at - 2]?.text === 'body' && after?.breaks !== 0);
    const isFree =
      !vocabulary.has(token.text) || (token.text === 'comp' && (before === '—' || tokens[at - 2]?.text === 'body'));
    const [name, another] = endsThere && isFree ? NAMES.filter((whole) => whole.startsWith(token.text)) : [];
    if (name && !another) tokens[at] = respelt(token, name);
  });
  return tokens;
}
