/** Parts a vehicle's tokens at the marks that surely end a clause. */
import type { Gap } from '../grammar/steps';
import type { Token } from '../text/tokens';

/** Tokens between two sure ends. A line break or an abbreviation's full stop within it may end a clause too. */
export interface TokenRun {
  readonly tokens: readonly Token[];
  readonly gap: Gap;
  /** Its paragraph's line breaks are likelier to be wraps than the ends of items. */
  readonly wrapped: boolean;
}

const LONGEST_BRACKET = 150;
const ENDS: Readonly<Record<string, Gap>> = { ',': 'comma', ';': 'semicolon', '.': 'sentence', '•': 'semicolon' };
const STRENGTH: readonly Gap[] = ['comma', 'semicolon', 'line', 'sentence', 'paragraph'];

const stronger = (a: Gap | undefined, b: Gap): Gap => (a && STRENGTH.indexOf(a) > STRENGTH.indexOf(b) ? a : b);

function paragraphsOf(tokens: readonly Token[]): Token[][] {
  const paragraphs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.breaks > 1) paragraphs.push([]);
    paragraphs.at(-1)?.push(token);
  }
  return paragraphs;
}

/** A bracket with no partner would swallow the rest of its paragraph, so it is left out. */
function strayBrackets(tokens: readonly Token[]): Set<Token> {
  const stray = new Set<Token>();
  const open: number[] = [];
  tokens.forEach((token, at) => {
    if (token.text === '(') open.push(at);
    if (token.text !== ')') return;
    const partner = open.at(-1) ?? -Infinity;
    if (at - partner > LONGEST_BRACKET) stray.add(token);
    else open.pop();
  });
  for (const at of open) if (tokens[at]) stray.add(tokens[at]);
  return stray;
}

/** In a wrapped paragraph most lines have a comma, or are long. In a list of one item a line, few are. */
function looksWrapped(tokens: readonly Token[]): boolean {
  let [lines, full, start, counted] = [1, 0, tokens[0]?.start ?? 0, false];
  for (const token of tokens) {
    if (token.breaks > 0 && token !== tokens[0]) [lines, start, counted] = [lines + 1, token.start, false];
    if (!counted && (token.text === ',' || token.text === ';' || token.end - start > 60))
      [full, counted] = [full + 1, true];
  }
  return full * 2 > lines;
}

/** Whether a line opens with a label, such as "Power plant:". */
export function opensWithLabel(tokens: readonly Token[], at: number): boolean {
  for (let ahead = 0; ahead < 4; ahead += 1) {
    const token = tokens[at + ahead];
    if (ahead > 0 && token?.text === ':' && token.breaks === 0) return true;
    if (token?.kind !== 'word' || (ahead > 0 && token.breaks > 0)) return false;
  }
  return false;
}

export function runsOf(all: readonly Token[]): TokenRun[] {
  const runs: TokenRun[] = [];
  for (const paragraph of paragraphsOf(all)) {
    const stray = strayBrackets(paragraph);
    const wrapped = looksWrapped(paragraph);
    let [tokens, gap, depth]: [Token[], Gap | undefined, number] = [[], 'paragraph', 0];
    const close = (next: Gap): void => {
      if (tokens.length > 0) runs.push({ tokens, gap: gap ?? 'comma', wrapped });
      [tokens, gap] = [[], tokens.length > 0 ? next : stronger(gap, next)];
    };
    paragraph.forEach((token, at) => {
      const ends = token.kind === 'mark' && depth === 0 ? ENDS[token.text] : undefined;
      // In a wrapped paragraph, "Sloped FP" may be a line above its "armor:".
      const labels = !wrapped || tokens.length === 0 || tokens.length > 3 || tokens.at(-1)?.kind !== 'word';
      const startsItem =
        token.breaks > 0 && depth === 0 && (token.text === '•' || (labels && opensWithLabel(paragraph, at)));
      if (startsItem && !(tokens.length === 0 && gap === 'comma' && wrapped)) close('line');
      else if (token.breaks > 0 && tokens.length === 0 && gap === 'semicolon') close('line');
      // "8 pt., 2 spc. CA".
      if (ends === 'comma' && tokens.at(-1)?.text === 'point' && /^spaces?$/.test(paragraph[at + 2]?.text ?? ''))
        return;
      if (ends) return close(ends);
      if (stray.has(token)) return;
      if (token.text === '(' || token.text === ')') depth += token.text === '(' ? 1 : -1;
      tokens.push(token);
      if (token.text === '?' && depth === 0 && paragraph[at + 1]?.text !== 'no') close('sentence');
    });
    close('sentence');
  }
  return runs;
}
