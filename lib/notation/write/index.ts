import { cleanName } from '@/lib/design/clean-text';
import { hasDisputedPart } from '@/lib/design/parts';
import { displayName } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { dollars, number } from '@/lib/stats/format';
import { capitalized, plural } from '@/lib/stats/words';
import { armorText, shellText } from './armor';
import { crewClauses } from './crew';
import { customPartText, fittingTexts } from './fittings';
import type { References } from './fittings';
import { referencesTo } from './references';
import { bodyClauses, layoutClauses, splitFittings } from './running-gear';
import { linkClauses, mountClauses, weaponClauses } from './weapons';
import { tireClauses, wheelArmorClauses } from './wheels';

/** The clauses of one unit, under the headings that Markdown shows. */
interface Sections {
  readonly Body: string[];
  readonly Crew: string[];
  readonly Weapons: string[];
  readonly Accessories: string[];
  readonly Protection: string[];
}

const MOST_DOUBTS = 20;
const LONGEST_DOUBT = 200;

const unquoted = (text: string): string => oneLine(text).replace(/["“”]/g, '’');

/** Without these, an incomplete vehicle would read back as legal. */
function doubtClauses({ doubts = [] }: Design): string[] {
  const texts = doubts.slice(0, MOST_DOUBTS).map(({ text }) => unquoted(text).slice(0, LONGEST_DOUBT));
  const more = doubts.length > MOST_DOUBTS ? [`${number(doubts.length - MOST_DOUBTS)} more pieces`] : [];
  return [...texts, ...more].map((text) => `unsettled: "${text}"`);
}

/** A name that would pass for a price, a part or a sentence goes in quotation marks. */
function titleOf(design: Design): string {
  const name = oneLine(displayName(design));
  return /[$(]|\b(?:with|plus|is) |w\/|\blbs?\b|^(?:by|from|option|note)\b|(?: \S+){4}/i.test(name)
    ? `“${name}”`
    : name;
}

function sectionsOf(design: Design, unit: Unit, index: number, refer: References): Sections {
  const lead = index === 0;
  const { reservedCargo: reserved } = design;
  // A mount is described before anyone is seated in it.
  const manned = unit.crew.some(({ mount }) => mount !== null);
  const { body, others } = splitFittings(unit);
  return {
    Body: [...bodyClauses(unit, body, lead), ...tireClauses(unit), ...(manned ? mountClauses(unit) : [])],
    Crew: [...crewClauses(unit, lead, refer), ...(lead && design.weighGear ? ['personal gear weighed'] : [])],
    Weapons: [
      ...(manned ? [] : mountClauses(unit)),
      ...weaponClauses(unit, refer),
      ...(lead ? linkClauses(design, refer) : []),
    ],
    Accessories: [
      ...fittingTexts(unit, others, refer),
      ...unit.customParts.map(customPartText),
      ...layoutClauses(unit),
      ...(lead ? doubtClauses(design) : []),
      ...(lead && design.disputedFigures && hasDisputedPart(design) ? ['Combat Garage figures'] : []),
      ...(lead && reserved.weight + reserved.spaces > 0
        ? [`reserved cargo (${number(reserved.weight)} lbs., ${plural(reserved.spaces, 'space')})`]
        : []),
    ],
    Protection: [
      armorText(unit),
      ...wheelArmorClauses(unit),
      ...unit.shells.map((shell) => shellText(unit, shell, refer)),
    ],
  };
}

function totalsText({ figures: { powered, power, handling, weight, cost } }: Evaluation): string {
  const totals = `${number(weight)} lbs., ${dollars(cost)}.`;
  if (!powered) return totals;
  const atSpeed = handling.atSpeed.hc === handling.road.hc ? '' : ` (${handling.atSpeed.hc} above 60 mph)`;
  return `Accel. ${power.acceleration}, top speed ${power.topSpeed}, HC ${handling.road.hc}${atSpeed}; ${totals}`;
}

function unitsOf({ design }: Evaluation): Sections[] {
  const refer = referencesTo(design);
  return design.units.map((unit, index) => sectionsOf(design, unit, index, refer));
}

function oneLine(text: string): string {
  return cleanName(text).replace(/\s+/g, ' ');
}

function sentence(clauses: readonly string[]): string {
  return `${capitalized(clauses.join(', '))}.`;
}

/** The customary paragraph, with a second for a sidecar. It reads back to the same figures and findings. */
export function writeStatBlock(evaluation: Evaluation): string {
  const paragraphs = unitsOf(evaluation).map(
    ({ Protection, ...rest }) => `${sentence(Object.values(rest).flat())} ${sentence(Protection)}`,
  );
  return `${titleOf(evaluation.design)} -- ${paragraphs.join('\n')} ${totalsText(evaluation)}`;
}

function escaped(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>#|~]/g, '\\$&');
}

/** For each unit, a line for each heading that has clauses. */
function listsOf(evaluation: Evaluation, lineOf: (heading: string, text: string) => string): string[] {
  return unitsOf(evaluation).map((sections) =>
    Object.entries(sections)
      .filter(([, clauses]) => clauses.length > 0)
      .map(([heading, clauses]) => lineOf(heading, capitalized(clauses.join(', '))))
      .join('\n'),
  );
}

/** The same clauses as a list, for forums and chat. It reads back too. */
export function writeMarkdown(evaluation: Evaluation): string {
  const { design } = evaluation;
  const lists = listsOf(evaluation, (heading, text) => `- **${heading}:** ${text.replace(/[<>]/g, '\\$&')}`);
  return [
    `### ${escaped(titleOf(design))}`,
    design.designer.trim() && `*by ${escaped(design.designer)}*`,
    ...lists,
    `**${totalsText(evaluation)}**`,
    design.notes.trim() && `Notes: “${escaped(design.notes).replace(/[“”]/g, '"')}”`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** BBCode has no escape, so a space of no width keeps a user's bracket from opening a tag. */
function untagged(text: string): string {
  return oneLine(text).replaceAll('[', '[\u200b');
}

/** The same list for forums that take BBCode. It reads back too. */
export function writeBbcode(evaluation: Evaluation): string {
  const { design } = evaluation;
  return [
    `[b]${untagged(titleOf(design))}[/b]`,
    design.designer.trim() && `by ${untagged(design.designer)}`,
    ...listsOf(evaluation, (heading, text) => `[b]${heading}:[/b] ${untagged(text)}`),
    `[b]${totalsText(evaluation)}[/b]`,
    design.notes.trim() && `Notes: “${untagged(design.notes).replace(/[“”]/g, '"')}”`,
  ]
    .filter(Boolean)
    .join('\n');
}
