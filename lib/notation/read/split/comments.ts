/** What a writer says in passing, within a sentence that lists parts: "a spikedropper back for tailgaters". */
import { FACING_WORDS } from '../grammar/places';
import { Cursor, Stream } from '../text/cursor';
import type { Token } from '../text/tokens';
import { isHarmless, isTalk } from './harmless';

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);

/** Words that could take back, count or put off the parts beside them. */
const WEIGHTY = oneOf(`
  none neither nor without except minus less
  if unless maybe perhaps possibly probably might may could would or whether either alternatively optional(?:ly)? depending
  later someday eventually soon next future pending planned plans? planning wish want(?:s|ed)? hop(?:e|es|ing) think(?:ing)? thought consider(?:ed|ing)?
  was were had used formerly previously earlier before last old original(?:ly)? sold sell lost gone broke broken destroyed wrecked ditched scrapped
  decided changed? cancel\\w* skip(?:ped)? omit\\w* missing fake dummy empty unloaded spare extra another second more each both pair twin apiece
  sale stor(?:e|ed|age) salvage cargo trunk
`);

const DENIES = oneOf('no not never cannot (?:do|does|did|is|was|are|were|has|have|had|could|would|should|ca|wo|ai)nt');
/** After one of these, a denial is of something else. */
const TURNS_AWAY = oneOf('because since cause cuz who');

/** Words that go on to say why, or to what end, and never what. */
const OPENS = oneOf(`
  so because since cause cuz coz though although which whenever when while until as like for to in just obviously really mostly mainly
  discourages? deters? handles? takes? completes? provides? protects? keeps? watch(?:es)? lets? tells? helps? does do deals? gives? makes? covers? guards? sees? ensures?
  hence keeping letting giving making
`);
/** These may as well bring in a thing, and need the sound of talk after them. */
const MAY_NAME = /^(?:to|in|like|as|just|rounds?)$/;
const PRONOUN = /^(?:i|im|ive|ill|id|we|you|it|its|that|thats|he|she|they|nothing|yes)$/;
const IDIOM =
  /^(?:rounds? (?:\w+ )?(?:out|off)|in case|to (?:keep|make|help|deal|discourage|stop|finish|get|let|scare|give|be|cover|take|slow|shake|annoy|ruin|soak|punch|open)|as (?:usual|always)|just (?:rounds? (?:\w+ )?(?:out|off)|in case|because|for|to)|like (?:any|always|usual|you|i|we)|as (?:you|i|we|ever|discussed|promised|requested))\b/;

/** Whether some words leave the parts beside them as they stand. */
export function isComment(tokens: readonly Token[]): boolean {
  const cursor = new Cursor(new Stream(tokens), 0);
  const turn = tokens.findIndex(({ text }) => TURNS_AWAY.test(text));
  const weighs = ({ kind, text }: Token, at: number): boolean => {
    cursor.at = at;
    return (
      kind === 'number' ||
      (WEIGHTY.test(text) && tokens[at + 1]?.text !== 'afford') ||
      (DENIES.test(text) && (turn < 0 || at < turn)) ||
      (cursor.sees(FACING_WORDS) && text !== 'behind')
    );
  };
  return !tokens.some(weighs) && isHarmless(tokens);
}

function opensComment(tokens: readonly Token[]): boolean {
  const [first = '', second = ''] = tokens.map(({ text }) => text);
  if (/^(?:and|but|—)$/.test(first)) return PRONOUN.test(second) || (first === '—' && isTalk(tokens));
  if (!MAY_NAME.test(first)) return OPENS.test(first) && (tokens.length > 1 || first.endsWith('ly'));
  return IDIOM.test(tokens.map(({ text }) => text).join(' '));
}

/** Whether words between two commas are talk, and not a part that we do not know. */
export function isRemark(tokens: readonly Token[]): boolean {
  const [first = '', second = ''] = tokens.map(({ text }) => text);
  return (
    opensComment(tokens) ||
    PRONOUN.test(first) ||
    /^(?:oh|also|please|painted|couldnt|cant|lol|sorry|thanks|honest|honestly|well|anyway|ok|okay)$/.test(
      first === 'but' ? second : first,
    )
  );
}

const SMALL_WORD = oneOf('the every too so very but just lesson for of');
const BRINGS_IN = oneOf('with and plus an? has in on');
const MOST_TOKENS = 80;

export interface Parting {
  readonly kept: readonly Token[];
  readonly comment: readonly Token[];
}

/** Each way to take one comment out of a clause: a bracket of talk, or its tail up to any colon. The shortest come first. */
export function partingsOf(tokens: readonly Token[]): Parting[] {
  const partings: Parting[] = [];
  for (let at = tokens.length > MOST_TOKENS ? 0 : tokens.length - 1; at > 0; at -= 1) {
    const rest = tokens.slice(at);
    const isBracket = rest[0]?.text === '(';
    const stop = rest.findIndex(({ text }) => text === (isBracket ? ')' : ':'));
    const comment = stop < 0 ? rest : rest.slice(0, stop + Number(isBracket));
    const inside = comment.slice(1, -1);
    const opens = isBracket
      ? inside.length > 1 &&
        (isTalk(inside) ||
          isRemark(inside) ||
          (inside.some(({ text }) => SMALL_WORD.test(text)) && !BRINGS_IN.test(inside[0]?.text ?? '')))
      : opensComment(comment);
    if (opens && isComment(comment)) partings.push({ kept: tokens.toSpliced(at, comment.length), comment });
  }
  return partings;
}
