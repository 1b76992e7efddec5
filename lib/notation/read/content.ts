/** The tokens of a block that describe its vehicle, apart from its title, its headers and its options. */
import { LIMITS } from '@/lib/design/limits';
import { LEAD_BODY } from './grammar/running-gear';
import type { VehicleBlock, Source } from './split/blocks';
import { holdsTotal, namesPart } from './split/harmless';
import { MAIL_HEADER, NAME_LABEL, nameIn, wordsOf } from './split/title';
import { BYLINE, designerIn } from './split/byline';
import { withoutTags } from './text/clean';
import { onOneLine, spanOf, type Span } from './text/span';
import { respelt, tokenize, type Token } from './text/tokens';

export interface Content {
  readonly name: string;
  readonly designer: string;
  readonly tokens: readonly Token[];
  /** An e-mail's headers. */
  readonly headers: readonly Span[];
}

const BYLINE_LEAD =
  /^[\W_]*(?:(?:designed|design|created|submitted|built|posted) by|by|author|designer|player|from|driver name)\b[\s:,*_—–-]*/i;
const LONGEST_HEADER = 40;

/** "The Heron has …" as "it has …". A name alone may be a part's too, so only "the" or a verb shows that it is the name. */
function withPronouns(tokens: readonly Token[], name: string): readonly Token[] {
  const words = tokenize(name.replace(/^the /i, '')).map(({ text }) => text);
  const [first] = words;
  if (!first || !tokens.some(({ text }) => text === first) || namesPart(tokenize(name))) return tokens;
  const result: Token[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const from = token.text === 'the' ? at + 1 : at;
    const isName = words.every((word, step) => tokens[from + step]?.text === word);
    const isSubject =
      isName &&
      /^(?:has|is|carries|mounts|uses|runs|rides|weighs|costs|comes|also|packs|features|gets)$/.test(
        tokens[from + words.length]?.text ?? '',
      );
    result.push(
      isSubject ? { ...respelt(token, 'it'), end: tokens[from + words.length - 1]?.end ?? token.end } : token,
    );
    at = isSubject ? from + words.length : at + 1;
  }
  return result;
}

export function contentOf({ text, original, survey }: Source, { head, title, to, options }: VehicleBlock): Content {
  const all = survey.stream.tokens;
  const found = { name: nameIn(text, title), designer: '' };
  const [tokens, headers]: [Token[], Span[]] = [[], []];
  // What is taken out leaves its line breaks to the next token.
  let breaks = 0;
  const skip = (from: number, until: number): number => {
    breaks = Math.max(breaks, all[from]?.breaks ?? 0);
    return until;
  };
  const keep = (token: Token): void => {
    tokens.push(breaks > token.breaks ? { ...token, breaks } : token);
    breaks = 0;
  };
  /** Takes a line that names the vehicle or its designer, or is a header. Says whether it did. */
  const takeLine = (from: number, end: number): boolean => {
    const own = all[from]?.text === '•' || all[from]?.text === ':' ? from + 1 : from;
    const [words, line] = [`${wordsOf(all, { from: own, to: end })} `, all.slice(own, end)];
    const span = spanOf(line);
    const isAbove = end <= title.contentAt;
    const isLabelled = /^[^:]{1,20} :/.test(words);
    if (
      BYLINE.test(words) &&
      (isAbove || isLabelled || /^\w+ed by /.test(words)) &&
      !holdsTotal(line) &&
      (words.startsWith('from :') || !namesPart(line))
    ) {
      // A closing mark may be no token, and is part of the name unless it is markup.
      const last = text[span.end]?.trim() ? span.end + 1 : span.end;
      const designer = designerIn(withoutTags(original.slice(span.start, last)).replace(BYLINE_LEAD, ''));
      found.designer ||= designer.length > LIMITS.name ? '' : designer;
    } else if (
      MAIL_HEADER.test(words.trim()) &&
      (isAbove || !namesPart(line)) &&
      !(words.startsWith('subject') && holdsTotal(line))
    )
      headers.push(span);
    else if (!found.name && NAME_LABEL.test(words) && words.includes('name'))
      found.name = onOneLine(text.slice(span.start, span.end).replace(/^[^:,—\t]*[:,—\t]/, ''));
    else return false;
    return true;
  };

  for (let at = title.from, token = all[at]; token && at < to; token = all[at]) {
    const option = options.find(({ from }) => from === at);
    let end = at + 1;
    const opensLine = token.breaks > 0 || at === title.from;
    while (opensLine && end < Math.min(to, at + LONGEST_HEADER) && all[end]?.breaks === 0) end += 1;
    const isFree =
      opensLine &&
      end < at + LONGEST_HEADER &&
      (head.at < at || head.at >= end) &&
      !(title.taken && title.taken.from < end && title.taken.to > at);
    if (option) {
      keep(respelt({ ...token, end: token.start }, '.', 'mark'));
      at = option.to;
    } else if (at === title.taken?.from && title.taken.to > at) at = skip(at, title.taken.to);
    else if (isFree && takeLine(at, end)) at = skip(at, end);
    else {
      if (at === title.contentAt && tokens.length > 0)
        tokens.push({ ...respelt(token, '.', 'mark'), end: token.start, breaks: 0, soft: false });
      // Words that cannot be read must not hide the start of a sidecar or a trailer.
      if (at !== head.at && survey.unitStarts.has(at)) token = { ...token, soft: true };
      keep(
        at === head.at ? { ...respelt(token, LEAD_BODY, 'quoted'), end: all[head.end - 1]?.end ?? token.end } : token,
      );
      at = at === head.at ? head.end : at + 1;
    }
  }
  return { ...found, tokens: withPronouns(tokens, found.name), headers };
}
