import type { Token } from './tokens';

function endsList({ text }: Token): boolean {
  return text === ',' || text === ';';
}

/** In a wrapped paragraph most lines have a comma. In a list of one item a line, few do. */
export function looksWrapped(tokens: readonly Token[]): boolean {
  let [lines, withCommas, counted] = [1, 0, false];
  for (const token of tokens) {
    if (token.breaks > 0) [lines, counted] = [lines + 1, false];
    if (!counted && endsList(token)) [withCommas, counted] = [withCommas + 1, true];
  }
  return withCommas * 2 > lines;
}

/** The same tokens, with each line end closing a clause. */
export function withLinesAsClauses(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token, at) => {
    const before = tokens[at - 1];
    if (token.breaks === 0 || !before || /^([,;:(—/$]|and|with)$/.test(before.text)) return [token];
    return [{ kind: 'mark', text: ';', value: NaN, start: before.end, end: before.end, breaks: 0 }, token];
  });
}

export function paragraphsOf(tokens: readonly Token[]): Token[][] {
  const paragraphs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.breaks > 1) paragraphs.push([]);
    paragraphs.at(-1)?.push(token);
  }
  return paragraphs;
}
