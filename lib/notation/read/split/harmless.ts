/** Whether words that could not be read may be set aside. They may only if nothing in them could be equipment. */
import { distance } from 'fastest-levenshtein';
import { accessories, weapons } from '@/lib/catalog';
import { MOUNT_KINDS } from '../grammar/places';
import { CHASSIS, SUSPENSION } from '../grammar/running-gear';
import { LINKS, SHELLS } from '../grammar/shells';
import { isUnknown } from '../grammar/shorthand';
import { WHEEL_ARMOR } from '../grammar/wheels';
import { ACCESSORIES, ARMOR, WEAPONS } from '../grammar/words';
import { Cursor, Stream } from '../text/cursor';
import { keywords, namesOf } from '../text/lexicon';
import { isPossessive, type Token } from '../text/tokens';

const OTHER_PARTS = keywords(
  `gunner|passenger|tire|power plant|plant|engine|gas tank|ammo|ammunition|rocket|missile|gun|cannon|weapon|mines|spikes|linked|turreted|
  fireproof|reflective|incendiary|radial|steelbelted|solids|sidecar|trailer|launcher|dropper|discharger|shocks|brakes|extinguisher|oil|smoke`,
);
const PARTS = [WEAPONS, ACCESSORIES, MOUNT_KINDS, WHEEL_ARMOR, SHELLS, LINKS, ARMOR, CHASSIS, SUSPENSION, OTHER_PARTS];

/** Names of parts that in a sentence are far likelier to be plain English. */
const EVERYDAY =
  /^(?:as|ram|rams|spare|guard|step|steps|law|laws|id|ps|cd|sam|ar|mr|vs|ft|hp|ml|ice|stinger|spear|sword|axe|hatchet|knife|sloped|stealth|ed|th|gg|ll|sr|rb|tc|jj|od)$/;

export function namesPart(tokens: readonly Token[]): boolean {
  const cursor = new Cursor(new Stream(tokens), 0);
  for (let token = cursor.peek(); token; token = cursor.peek()) {
    const length = cursor.phraseLength();
    const isPlain = length === 1 && (EVERYDAY.test(token.text) || (token.text === 'mines' && isPossessive(token)));
    const isRam =
      token.text === 'ram' && /^(?:a|the|with)$/.test(cursor.peek(-1)?.text ?? '') && cursor.peek(1)?.kind !== 'word';
    if (isRam || (!isPlain && PARTS.some((lexicon) => cursor.sees(lexicon)))) return true;
    cursor.at += 1;
  }
  return false;
}

const SHORTEST_SLIP = 6;
let namesByLength: string[][] | undefined;

function partNames(): string[][] {
  const names = [...weapons.all, ...accessories.all]
    .flatMap(namesOf)
    .concat('turret', 'gunner', 'chassis', 'suspension', 'rocket', 'launcher');
  const byLength: string[][] = [];
  for (const name of new Set(names.map((one) => one.toLowerCase().replace(/[^a-z]/g, ''))))
    (byLength[name.length] ??= []).push(name);
  return byLength;
}

const NO_SLIPS =
  /^(?:spoiled|racket|stronger|stringer|singer|shogun|luncheon|slopes|launched|launch|launches|convertibles?)$/;

function isSlip(word: string, shortest: number): boolean {
  if (word.length < shortest || NO_SLIPS.test(word)) return false;
  const slips = word.length > 9 ? 2 : 1;
  const near = (namesByLength ??= partNames()).slice(Math.max(5, word.length - slips), word.length + slips + 1);
  const sorted = (text: string): string => [...text].sort().join('');
  return near.some((names) =>
    names.some(
      // A slip of the fingers spares the first letter, where "pocket" and "runner" do not.
      (name) =>
        name[0] === word[0] &&
        (distance(word, name) <= slips || (distance(word, name) === 2 && sorted(word) === sorted(name))),
    ),
  );
}

function nearlyNamesPart(tokens: readonly Token[], shortest: number): boolean {
  return tokens.some((token, at) => {
    if (!isUnknown(token)) return false;
    const pairs = [`${tokens[at - 1]?.text}${token.text}`, `${token.text}${tokens[at + 1]?.text}`];
    return (
      [token.text, token.text.replace(/s$/, '')].some((word) => isSlip(word, shortest)) ||
      pairs.some((pair) => isSlip(pair, 10))
    );
  });
}

const TOTAL = /\$ \d|\d (?:\$|lbs?|dollars|points?)\b|\b[frlbtu] \d+ (?:, )?[frlbtu] \d/;
const PLACE =
  /\b(?:front|rear|underbody|(?:in|on|at|up|out|to) (?:the |each |both )?(?:back|left|right|sides?|top|roof))\b/;
const EQUIPS =
  /\b(?:has|carries|mounts|plus|also|fitted|installed|equipped|armed|gets|packs|sports) (?:with )?(?:an?|\d+) /;
/** Putting a thing aboard, in any tense and whatever the thing is called. */
const FITS = new RegExp(
  String.raw`\b(?:(?:bolt|weld|mount|fit|install|attach|strap|slap|squeez|cram|rigg|wield|pack|sport|carr[iy]|equip|arm)\w{0,4}|stick|stuck|put|threw|buy|bought|gave (?:it|her|him))` +
    String.raw` (?:(?:it|her|on|in|with) ){0,2}(?:an?|some|another|\d+) |\b(?:armed|equipped|fitted|loaded) (?:\w+ ){0,3}with\b`,
);
const RIDES = /\b(?:rid(?:es?|ing)|com(?:es?|ing)|tags?|tagging) (?:along|shotgun|pillion)\b/;
/** Says what a part that was just listed really is. */
const QUALIFIES =
  /\b(?:its|thats|theyre|(?:it|that|1|they) (?:is|are)) (?:(?:an?|just|only|really|all) ){0,3}(?:hidden|concealed|disguised|fakes?|dumm(?:y|ies)|decoys?|unloaded|empty)\b/;
const COUNTS = /^(?:and |also )?\d+ (?:x )?[a-z]{2}/;
const CHANGES =
  /\b(?:add(?:s|ed|ing)?(?! (?:it )?up)|remov\w+|replac\w+|swap\w*|drop(?:s|ped)?|delete\w*|upgrad\w+|downgrad\w+|instead|actually|scratch|ignore|forgot|oops|correction|doubled?|twice|ditto|make (?:that|it|them|those)|(?:took|take|taken|leave|left) (?:\w+ ){0,2}(?:off|out)|same (?:again|on)|of (?:those|them|these|each)|(?:both|they|those) are|should (?:be|read|say))\b/;

/** Greetings, and the small words that make a sentence talk and not a list. */
const TALK =
  /\b(?:i|im|ive|ill|id|we|you|your|youre|my|me|our|it|its|this|that|she|her|he|they|is|are|was|will|would|should|please|hi|hello|hey|dear|thanks|thank|thx|cheers|regards|sincerely|best|luck|see|sent|wrote|let|here|heres|enjoy|thoughts|comments|feedback|hope|lol)\b/;

const wordsOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(' ');

export function isTalk(tokens: readonly Token[]): boolean {
  return TALK.test(wordsOf(tokens)) || tokens.filter(({ kind }) => kind === 'word').length > 5;
}

export function holdsTotal(tokens: readonly Token[]): boolean {
  return TOTAL.test(wordsOf(tokens));
}

/** Words above a vehicle's name have nothing to change yet, and need only name no part and no total. */
export function isHarmless(tokens: readonly Token[], isAbove = false): boolean {
  const words = wordsOf(tokens);
  const talk = isTalk(tokens);
  const signs =
    isAbove && talk
      ? [TOTAL]
      : [TOTAL, PLACE, EQUIPS, FITS, RIDES, QUALIFIES, CHANGES, ...(tokens.length > 6 ? [] : [COUNTS])];
  if (signs.some((pattern) => pattern.test(words))) return false;
  if (!talk && / (?:back|left|right|top)$/.test(words)) return false;
  return !namesPart(tokens) && !nearlyNamesPart(tokens, talk ? SHORTEST_SLIP : SHORTEST_SLIP - 1);
}
