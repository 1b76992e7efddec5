import { LIMITS } from '@/lib/design/limits';
import { Cursor, Stream } from './cursor';
import { newUnitDraft, type Draft } from './draft';
import { bedArmor, figureThenSide, noArmor, sideThenFigure } from './grammar/armor';
import { armorHeading, lateArmorTypes } from './grammar/armor-types';
import { crewNote, person, skill } from './grammar/crew';
import { filler, sectionHeading } from './grammar/fillers';
import {
  adjectiveFitting,
  anyFitting,
  customPart,
  extraPlating,
  subjectsFitting,
  vehicleFitting,
} from './grammar/fittings';
import { addWeaponsNamedOnlyInLinks, linkedTo, ownLink } from './grammar/links';
import { load } from './grammar/loads';
import { allOfThem, countedAmmo, personAgain, weaponAgain } from './grammar/mentions';
import { ownMount } from './grammar/mounts';
import { IGNORE, type Action, type Production, type State } from './grammar/production';
import {
  attachedUnit,
  chassis,
  fifthWheel,
  isAttachable,
  layout,
  noKingpin,
  plant,
  suspension,
  takeBody,
  tank,
  unitHeading,
  type BodyPhrase,
} from './grammar/running-gear';
import { shell } from './grammar/shells';
import { bareFigure, capacity, disputedFigures, division, labelledFigure, totalsRow } from './grammar/totals';
import { sharePlaces, weapon, weaponDetail } from './grammar/weapons';
import { tireGroup, wheelArmor } from './grammar/wheels';
import type { Token } from './tokens';

/** The longest phrase at a position wins. Among equals, the first here does. */
const PRODUCTIONS: readonly Production[] = [
  attachedUnit,
  chassis,
  suspension,
  plant,
  tank,
  layout,
  noKingpin,
  fifthWheel,
  tireGroup,
  wheelArmor,
  crewNote,
  allOfThem,
  personAgain,
  person,
  skill,
  extraPlating,
  noArmor,
  armorHeading,
  lateArmorTypes,
  sideThenFigure,
  load,
  subjectsFitting,
  shell,
  linkedTo,
  weaponAgain,
  countedAmmo,
  weaponDetail,
  ownLink,
  ownMount,
  vehicleFitting,
  weapon,
  anyFitting,
  adjectiveFitting,
  bedArmor,
  customPart,
  figureThenSide,
  disputedFigures,
  division,
  capacity,
  labelledFigure,
  totalsRow,
  bareFigure,
  unitHeading,
  sectionHeading,
  filler,
];

const CLAUSE_ENDS = ',;.';
const JOINTS = ['and', 'with'];

function longestAt(stream: Stream, at: number, state: State): { action: Action; end: number } | undefined {
  let best: { action: Action; end: number } | undefined;
  const cursor = new Cursor(stream, at);
  for (const production of PRODUCTIONS) {
    cursor.at = at;
    const action = production(cursor, state);
    if (action && cursor.at > (best?.end ?? at)) best = { action, end: cursor.at };
  }
  return best;
}

/** Where a piece that cannot be read stops: at the end of its clause, its brackets included, or where another unit begins. */
function endOfUnread(stream: Stream, from: number): number {
  const { tokens } = stream;
  let [at, depth] = [from + 1, 0];
  for (let token = tokens[at]; token; token = tokens[++at]) {
    const body = depth === 0 ? takeBody(new Cursor(stream, at))?.body : undefined;
    if (token.breaks > 1 || (body && isAttachable(body) && stream.tokens[at]?.kind === 'number')) break;
    if (token.kind !== 'mark') {
      if (depth === 0 && JOINTS.includes(token.text)) break;
    } else if (token.text === '(') depth += 1;
    else if (
      token.text === ')' ? depth-- === 0 : token.text === ';' || (depth === 0 && CLAUSE_ENDS.includes(token.text))
    )
      break;
  }
  return at;
}

function endClause(state: State, sentence: boolean): void {
  state.subject = state.together = state.openMounts = undefined;
  if (sentence && state.section === 'gear') state.section = undefined;
}

/** Follows brackets and clause ends. False for a mark that may begin a phrase, or that means nothing. */
function passMark({ text }: Token, state: State): boolean {
  if (text === '(') state.depth += 1;
  else if (text === ')') state.depth = Math.max(0, state.depth - 1);
  else if (text === '.') state.depth = 0;
  if (text === ';' || text === '.') state.openSide = undefined;
  if (CLAUSE_ENDS.includes(text) && state.depth === 0) endClause(state, text === '.');
  return '(),;.:—/+'.includes(text);
}

/** Reads what follows a vehicle's body. Every token ends up in the draft, in `unread`, or is a filler. */
export function parseVehicle({ body, bodywork }: BodyPhrase, tokens: readonly Token[]): Draft {
  const unit = { ...newUnitDraft(body), implied: [...bodywork] };
  const draft: Draft = { units: [unit], links: [], weighGear: false, unread: [], assumptions: [] };
  const state: State = { draft, unit, depth: 0 };
  const stream = new Stream(tokens);
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    // The design will be refused as too large, and a phrase that looks back over these lists would grow slow.
    if (Math.max(state.unit.weapons.length, state.unit.crew.length) > LIMITS.parts) break;
    if (token.breaks > 1) {
      state.depth = 0;
      endClause(state, true);
    }
    const opens =
      token.kind !== 'mark' || token.text === '$' || (token.text === '(' && state.subject?.type === 'weapon');
    const isJoint = JOINTS.includes(token.text) && stream.phrasesAt(at)[0]?.end === at + 1;
    const found = isJoint ? { action: IGNORE, end: at + 1 } : opens ? longestAt(stream, at, state) : undefined;
    if (!found && token.kind === 'mark' && passMark(token, state)) {
      at += 1;
      continue;
    }
    const end = found?.end ?? endOfUnread(stream, at);
    const span = { start: token.start, end: tokens[end - 1]?.end ?? token.end };
    if (found) found.action(span);
    else draft.unread.push(span);
    // A phrase may open a bracket that it does not close, as "Armor (FP" does.
    for (; at < end; at += 1)
      if (found && tokens[at]?.kind === 'mark' && '()'.includes(tokens[at]?.text ?? ' '))
        passMark(tokens[at] ?? token, state);
  }
  sharePlaces(draft);
  addWeaponsNamedOnlyInLinks(draft);
  return draft;
}
