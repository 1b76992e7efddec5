/** The words between phrases. None of them says what a vehicle has, or how many. */
import type { Cursor } from '../text/cursor';
import { meanings } from '../text/lexicon';
import type { Phrase } from './phrases';
import type { Joint } from './steps';

const GLUE = meanings({
  and: 'and|plus|as well as|along with|together with|backed by|backed up by|alongside|but|so|while',
  with: `with|including|wearing|carrying|armed with|equipped with|fitted with|containing|holding|housing|mounting|packing|sporting|featuring|
    protected by|wrapped in|clad in|using|having|running|riding on|rolling on|powered by|driven by|crewed by|manned by|upgraded with|complete with|fed by|fed from|
 hidden behind|hidden by|concealed by|aided by|assisted by|helped by|joined by|connected by|tied together by|tied together with|strapped into|dressed in|outfitted with|topped with|topped by|topped off with`,
  relative: 'which|that|who',
  verb: `has|have|is|are|was|carries|carry|mounts|wears|wear|uses|use|gets|get|got|holds|hold|houses|contains|packs|sports|features|boasts|includes|include|
    runs|run|runs on|rides on|rolls on|sits on|sits|rides|seats|comes with|comes from|come from|consists of|consist of|provided by|supplied by|relies on|
    fitted|added|installed|mounted|put in|put on|gave it|went with|went for|chose|picked|used|bought|took|built on|based on|built around|built with|starts with|
    towing|tows|pulling|pulls|hauling|hauls|hitched to|pulled by|
 draws on|draws power from|put|gave|keeps|works|mans|aims|operates|controls|started with|went for|opted for|offers|comes equipped with|
 adds|split|underneath are|underneath is|goes|went|runs to|finished with|finished it with|finished it off with|put it on|draws from|breathes through|throws in|threw in|laid out|distributed|arranged|breaks down as|breaks down to`,
  subject:
    'it|its|she|he|this|this one|the car|this car|the vehicle|this vehicle|the design|this design|the thing|the whole thing|I|I’ve|I’m|we|we’ve|there|there’s|here’s|she’s|that’s|you|he’s|the whole package|the package|the whole car|mine',
  adverb: `also|too|as well|only|just|simply|finally|then|lastly|additionally|in addition|otherwise|of course|naturally|as usual|now|yes|✓|✔|
    for good measure|on board|aboard|inside|to finish|rounding it out|to round it out|thrown in|for protection|for defense|for safety|for handling|for ramming|for crew|
 still|obviously|even|anyway|basically|really|currently|all told|as standard|as standard equipment|is standard|are standard|on purpose|come standard|comes standard|handy|at hand|on hand|
 slung on his back|on his back|on his hip|on her hip|in the cargo area|in cargo|in the trunk|in the boot|including ammo|forgot to say|forgot to mention|forgot to add|forgot to list it|forgot to list it above|forgot the totals|ammo included|in the bed|on the same side|by the seat|under the seat|under the skin|in the glove box|in the glove compartment|for backup|as backup|as a backup|and that’s it|and that’s all|and nothing else`,
});

/** Where a clause stands between two phrases. */
export interface Junction {
  readonly joint: Joint;
  readonly depth: number;
  /** A bracket has closed since the last phrase. */
  readonly closed?: boolean;
  /** The joint is a bare slash, which between two weapons or people may mean "or". */
  readonly slash?: boolean;
}

function joined({ joint, depth }: Junction, next: Joint): Junction {
  // In "and has" or "and with" the first word decides.
  return {
    joint: joint === 'next' || (joint === 'verb' && next !== 'and') ? (joint === 'verb' ? joint : next) : joint,
    depth,
  };
}

/** Steps over one mark or one phrase of glue. */
export function takeJoint(cursor: Cursor, at: Junction): Junction | undefined {
  const { joint, depth } = at;
  const token = cursor.peek();
  if (token?.kind === 'mark') {
    if (cursor.mark('(')) return { joint: joint === 'start' ? joint : 'with', depth: depth + 1 };
    if (cursor.mark(')')) return depth > 0 && joint === 'next' ? { joint, depth: depth - 1, closed: true } : undefined;
    if (cursor.mark(':—')) return joint === 'verb' ? { joint: 'colon', depth } : joined(at, 'colon');
    // "(linked, obviously)".
    if (cursor.attempt(() => cursor.mark(',') && cursor.take(GLUE) === 'adverb' && cursor.peek()?.text === ')'))
      return at;
    const slash = token.text === '/' && cursor.peek(1)?.start === token.end;
    if (cursor.mark(',;.•+/')) return { ...joined(at, 'and'), slash };
  }
  if (
    /^(?:fitted|installed|added|included)$/.test(token?.text ?? '') &&
    /^\)?$/.test(cursor.peek(1)?.text ?? '') &&
    joint === 'next'
  )
    return ((cursor.at += 1), at);
  const glue = cursor.take(GLUE);
  if (glue === 'adverb') return at;
  if (glue === 'subject') return joined(at, 'and');
  return glue && joined(at, glue === 'relative' ? 'with' : glue);
}

const SELF_CLOSING: ReadonlySet<Phrase['kind']> = new Set([
  'lead-body',
  'body',
  'unit-label',
  'chassis',
  'suspension',
  'plant',
  'tank',
  'tires',
  'wheel-armor',
  'skill',
  'label',
  'spot-label',
  'capacity',
  'setting',
  'absence',
  'person',
  'details',
] as const);
const DESCRIBING: ReadonlySet<Phrase['kind']> = new Set([
  'load',
  'shell',
  'skill',
  'fitting',
  'link',
  'plating',
] as const);

/** Whether one phrase may follow another with nothing between, as in text without commas. */
export function mayAbut(before: Phrase, phrase: Phrase): boolean {
  const isBare = (one: Phrase): boolean =>
    (one.kind === 'figure' && one.field === 'bare') || (one.kind === 'armor' && !!one.figures && !one.sides);
  if (isBare(phrase)) return before.kind === 'label' || (before.kind === 'armor' && !before.figures);
  if (isBare(before)) return phrase.kind === 'figure';
  if (SELF_CLOSING.has(before.kind) || before.kind === 'armor' || before.kind === 'figure') return true;
  if (phrase.kind === 'details' || phrase.kind === 'figure' || (phrase.kind === 'armor' && !!phrase.sides)) return true;
  if (before.kind === 'weapon') return !!before.details.spots || DESCRIBING.has(phrase.kind);
  if (before.kind === 'reference') return DESCRIBING.has(phrase.kind);
  if (before.kind === 'mount') return phrase.kind === 'weapon';
  return before.kind === 'load' && phrase.kind === 'load';
}
