/** What may be published of a vehicle that was read from text: nothing of the e-mail or the post around it. */
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { LIMITS } from '@/lib/design/limits';
import type { Design } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { checkDesign } from './check';
import { looksLikeJson, parseInput, withJsonText, type InputVehicle } from './input';
import { SET_ASIDE } from './read/vehicle';

const ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,4}/g;
/** Such as "Note:" or "Designer's notes –". */
const LABEL = /^.{0,24}?(?:[:—–]| - | that )\s*/;
/** Words that stand between the clauses of a stat block, and of its options. */
const JOINERS = [
  ...'a an and by has is it or plus the with'.split(' '),
  ...'add change downgrade drop for from remove replace swap to upgrade'.split(' '),
];

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const masked = (text: string): string => text.replace(ADDRESS, '(address)');
const isAside = (assumption: string): boolean => assumption.startsWith(SET_ASIDE);

/** How each set-aside piece begins. */
function asidesOf({ assumptions }: InputVehicle): string[] {
  return assumptions.filter(isAside).map((said) => said.slice(`${SET_ASIDE}: "`.length, -1).replace(/…$/, ''));
}

/** The reader keeps a set-aside "Note: …" as the designer's notes, but it may have been meant for the referee alone. */
function ownDesign(design: Design, base: InputVehicle): Design {
  const isPrivate = asidesOf(base)
    .map((aside) => aside.replace(LABEL, ''))
    .some((said) => said && design.notes.includes(said));
  const doubts = design.doubts?.map(({ text, readAs, options }) => ({
    text: masked(text),
    ...(readAs !== undefined && { readAs: masked(readAs) }),
    ...(options && { options: options.map(masked) }),
  }));
  // A byline that is only an address gives the first half of it as the designer.
  const designer = base.text?.includes(`${design.designer}@`) ? '' : design.designer;
  return {
    ...design,
    designer,
    notes: isPrivate ? '' : masked(design.notes).slice(0, LIMITS.notes),
    ...(doubts && { doubts }),
  };
}

/** The reading without its text, and without what quotes the set-aside parts of it. `base` is what it is an option of. */
export function withoutAsides(vehicle: InputVehicle, base = vehicle): InputVehicle {
  return {
    ...vehicle,
    design: ownDesign(vehicle.design, base),
    assumptions: vehicle.assumptions.filter((said) => !isAside(said)).map(masked),
    variants: vehicle.variants.map((variant) => withoutAsides(variant, base)),
    marks: () => [],
    text: null,
  };
}

/** The clauses of a text, with only names and punctuation between them. */
function clausesIn(text: string, vehicle: InputVehicle): string {
  const readings = [vehicle, ...vehicle.variants];
  const { name, designer } = ownDesign(vehicle.design, vehicle);
  const known = new Set([...JOINERS, ...[designer, ...readings.map(({ design }) => design.name)].flatMap(wordsIn)]);
  const isOwn = (line: string): boolean => wordsIn(line).every((word) => known.has(word));
  const sifted = (gap: string): string =>
    gap
      .split('\n')
      .map((line, at) => (isOwn(line) ? line : at === 0 ? line.replace(/^([.,;]?)[^]*/, '$1 ') : ''))
      .join('\n');
  const spans = readings.flatMap(({ marks }) => marks()).filter(({ standing }) => standing !== 'aside');
  let [kept, reached] = ['', 0];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    kept += sifted(text.slice(reached, Math.max(reached, start))) + text.slice(Math.max(reached, start), end);
    reached = Math.max(reached, end);
  }
  const lines = masked(kept + sifted(text.slice(reached)))
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  return lines.includes(name) ? lines : `${name} -- ${lines}`;
}

function readAlone(text: string, ruleset: Ruleset): { text: string; vehicle: InputVehicle } | null {
  const input = parseInput(text, ruleset);
  return input.ok && input.vehicles.length === 1 ? { text: input.text, vehicle: input.vehicles[0] } : null;
}

function substanceOf({ design: { name, units, links, doubts = [] }, printed, variants }: InputVehicle): object {
  return { name, units, links, doubts: doubts.length, printed, variants: variants.map(substanceOf) };
}

/** Null where they cannot be cut out so that they still read as the same vehicle. */
function ownLines(text: string, asides: readonly string[], ruleset: Ruleset): string | null {
  const whole = readAlone(text, ruleset);
  if (!whole) return null;
  const lines = clausesIn(whole.text, whole.vehicle);
  const spaced = lines.replace(/\s+/g, ' ');
  if ([...asides, ...asidesOf(whole.vehicle)].some((aside) => aside && spaced.includes(aside))) return null;
  const again = lines === whole.text ? whole : readAlone(lines, ruleset);
  return again && isSameDesign(substanceOf(again.vehicle), substanceOf(whole.vehicle)) ? lines : null;
}

/** The same reading, with a text of the vehicle's own lines, or failing that its stat block. */
export function ownPart(vehicle: InputVehicle, ruleset: Ruleset, base = vehicle): InputVehicle {
  if (base.text === null) return vehicle;
  const own = withoutAsides(vehicle, base);
  const { text } = vehicle;
  if (text === null) return own;
  if (looksLikeJson(text)) return withJsonText(own);
  return { ...own, text: ownLines(text, asidesOf(base), ruleset) ?? checkDesign(own.design, ruleset).statBlock };
}

/** The text to send for a vehicle's sheet, if its design does not say it all, and what the server will keep of it. */
export function sheetToBe(
  vehicle: InputVehicle,
  ruleset: Ruleset,
  base = vehicle,
): { sent: string | null; own: InputVehicle } {
  const sifted = ownPart(vehicle, ruleset, base);
  // The server sifts a stat block itself, but cannot know what was set aside from the vehicle that an option varies.
  const sent = looksLikeJson(vehicle.text ?? '') ? sifted.text : vehicle.text;
  const arrived = sent === null ? null : readAlone(sent, ruleset);
  return { sent, own: arrived ? ownPart(arrived.vehicle, ruleset) : sifted };
}
