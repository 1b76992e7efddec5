/** Finds what looks like a vehicle but has no body that we know, so that it cannot merge into its neighbor. */
import { NO_CONTEXT } from '../grammar/clause';
import { LABELS } from '../grammar/labels';
import { takeBody } from '../grammar/running-gear';
import { parseLoosely } from '../grammar/shorthand';
import { Cursor } from '../text/cursor';
import { meanings } from '../text/lexicon';
import { kindsIn, ONE_EACH, RUNNING_GEAR, type Survey } from './heads';

const CRAFT = meanings({
  helicopter: 'helicopter|copter|heli|autogyro|gyrocopter|grasshopper|main rotor|rotors',
  boat: 'boat|speedboat|rowboat|motorboat|gunboat|dinghy|cruiser|yacht|aquabike|jet ski|submarine|hydrofoil',
  hovercraft: 'hovercraft|hover|hoverbike',
  plane: 'plane|airplane|aeroplane|microplane|aircraft|biplane|jet fighter|fighter',
  airship: 'airship|blimp|zeppelin|dirigible|balloon',
});

/** Indexes are into the text's tokens. */
export interface Stranger {
  /** The words that stand where a body would, if any do. */
  readonly at: number;
  readonly end: number;
  readonly craft?: string;
  /** It has a body that we know, and nothing else. */
  readonly bare?: boolean;
}

const MOST_NAME_TOKENS = 14;
const MOST_BODY_TOKENS = 7;
const CORRECTION =
  /^(?:notes?|nb|ps|edit|update|correction|oops|sorry|actually|also|errata|tactics|comments?|description|subject|options?|name|designer|player|author)$/;

/** The words after "Name –" or "Body:" on this line, or else its first few. */
function bodyPlace(
  { stream }: Survey,
  line: number,
  to: number,
): { at: number; end: number; headed: boolean; labelled: boolean } | undefined {
  const { tokens } = stream;
  let mark = line;
  while (
    mark < Math.min(to, line + MOST_NAME_TOKENS) &&
    !/^[—:,.]$/.test(tokens[mark]?.text ?? '') &&
    (mark === line || tokens[mark]?.breaks === 0)
  )
    mark += 1;
  const isBodyLabel = mark - line < 3 && /^(?:body|type|hull|airframe)$/.test(tokens[mark - 1]?.text ?? '');
  const label = new Cursor(stream, line);
  const isField = !!label.take(LABELS) && label.at === mark;
  const headed = mark > line && /^[—:]$/.test(tokens[mark]?.text ?? '');
  if (
    CORRECTION.test(tokens[line]?.text ?? '') ||
    (headed && !isBodyLabel && (isField || parseLoosely(tokens.slice(line, mark), NO_CONTEXT)))
  )
    return undefined;
  const at = headed ? mark + 1 : line;
  let end = at;
  while (end < to && !/^(?:[,.;(]|with)$/.test(tokens[end]?.text ?? '') && (end === at || tokens[end]?.breaks === 0))
    end += 1;
  return end > at && end - at <= MOST_BODY_TOKENS
    ? { at, end, headed, labelled: headed && isBodyLabel && tokens[mark - 1]?.text !== 'type' }
    : undefined;
}

function craftIn({ stream }: Survey, from: number, to: number): string | undefined {
  for (const cursor = new Cursor(stream, from); cursor.at < to; cursor.at += 1)
    if (cursor.sees(CRAFT)) return cursor.take(CRAFT);
  return undefined;
}

/**
 * The strangers between two positions. `known` is what the vehicle above has been given so far: a stranger gives some
 * of that again. Before any vehicle, it is everything.
 */
export function strangersIn(survey: Survey, from: number, to: number, known: number): Stranger[] {
  const { tokens } = survey.stream;
  const units = survey.unitStarts;
  const strangers: Stranger[] = [];
  let [seen, line, floor] = [known, from, from];
  // The signs from each position to the end of its paragraph, or to the next sidecar or trailer.
  const ahead = new Uint8Array(to - from + 1);
  for (let at = to - 1; at >= from; at -= 1) {
    const goesOn = (tokens[at + 1]?.breaks ?? 2) < 2 && !units.has(at + 1);
    ahead[at - from] = survey.signsBetween(at, at + 1) | (goesOn ? (ahead[at - from + 1] ?? 0) : 0);
  }
  for (let at = from; at < to; at += 1) {
    if (units.has(at)) [seen, line] = [0, at];
    if (units.has(at) || (at > 0 && tokens[at]?.breaks === 0) || at < floor) continue;
    seen |= survey.signsBetween(line, at);
    line = at;
    const signs = ahead[at - from] ?? 0;
    const repeats = kindsIn(signs & seen & ONE_EACH);
    if (repeats === 0 && (seen & ONE_EACH) === 0) continue;
    const place = bodyPlace(survey, at, to);
    if (!place || tokens.slice(at, place.end + 2).some((_, step) => units.has(at + step))) continue;
    // "Hotshot – Luxury. See p. 6."
    const isBare =
      tokens[place.at - 1]?.text === '—' &&
      tokens[place.end]?.text === '.' &&
      !!takeBody(new Cursor(survey.stream, place.at));
    if (isBare) {
      strangers.push({ at: place.at, end: place.end, bare: true });
      [seen, line, floor] = [ONE_EACH, place.at, place.end + 1];
    }
    if (isBare || signs === 0) continue;
    const craft = craftIn(survey, place.at, place.end);
    const isPart = !craft && !!parseLoosely(tokens.slice(place.at, place.end), NO_CONTEXT)?.steps.length;
    const opensParagraph = at === 0 || (tokens[at]?.breaks ?? 0) > 1;
    const isListed = tokens[place.end]?.text === ',' || (tokens[place.end]?.breaks ?? 0) > 0;
    const gear = kindsIn(signs & seen & RUNNING_GEAR);
    const isSure = craft
      ? (place.headed || isListed) && kindsIn(signs) > 1
      : (place.headed || opensParagraph || !isPart) &&
        isListed &&
        (gear > 2 || (gear > 1 && repeats > 2) || (place.headed && !isPart && opensParagraph && repeats > 1));
    if (!isSure && !(place.labelled && !isPart)) continue;
    // A line of its own may be the name of what follows it.
    const below =
      !place.headed && !craft && (tokens[place.end]?.breaks ?? 0) > 0 ? bodyBelow(survey, place.end, to) : undefined;
    const own = below ?? (isPart ? { at: place.at, end: place.at } : place);
    strangers.push({ at: own.at, end: own.end, craft: craft ?? craftIn(survey, own.at, own.end) });
    [seen, line, floor] = [0, own.at, own.end + 1];
  }
  return strangers;
}

/** The first words within a few lines that are neither a part nor a labelled field other than the body. */
function bodyBelow(survey: Survey, from: number, to: number): { at: number; end: number } | undefined {
  const { tokens } = survey.stream;
  for (let [at, lines] = [from, 0]; at < to && lines < 4; at += 1) {
    if (tokens[at]?.breaks === 0) continue;
    lines += 1;
    const place = bodyPlace(survey, at, to);
    if (place)
      return parseLoosely(tokens.slice(place.at, place.end), NO_CONTEXT) ? { at: place.at, end: place.at } : place;
  }
  return undefined;
}
