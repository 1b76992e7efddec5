/** Leads the referee to a line of the log in a few taps, offering only what the rulings allow. */
import type { Happening } from '../fields';
import { wrecksIn, type ScoringState, type Duellist } from './arena';
import { KINDS, problemWith } from './scoreboard';

type Kind = Happening['kind'];

export interface ScoringProgress {
  readonly player?: string;
  readonly kind?: Kind;
  readonly wreck?: string;
}

export type Answer = { readonly label: string } & ({ readonly next: ScoringProgress } | { readonly done: Happening });

export interface ScoringQuestion {
  readonly prompt: string;
  readonly answers: readonly Answer[];
}

const RECOVERIES = [
  { label: 'It drives and shoots', mobility: true, firepower: true },
  { label: 'It only drives', mobility: true, firepower: false },
  { label: 'It only shoots', mobility: false, firepower: true },
  { label: 'Nothing works', mobility: false, firepower: false },
];

function wrecksFor(arena: ScoringState, player: string): Duellist[] {
  const taking = { kind: 'commandeer', player, mobility: false, firepower: false } as const;
  return wrecksIn(arena).filter(({ id }) => !problemWith(arena, { ...taking, wreck: id }));
}

function kindsFor(arena: ScoringState, { id: player, onFoot }: Duellist): Answer[] {
  return (Object.keys(KINDS) as Kind[]).flatMap((kind): Answer[] => {
    const label = KINDS[kind].name;
    const ask = { label, next: { player, kind } };
    if (kind === 'bonus') return [ask];
    if (kind === 'commandeer') return wrecksFor(arena, player).length > 0 ? [ask] : [];
    if (problemWith(arena, { kind, player })) return [];
    const creditsNobody = kind === 'empty-guns' || kind === 'left-vehicle' || (kind === 'surrender' && !onFoot);
    return [creditsNobody ? { label, done: { kind, player } } : ask];
  });
}

function wreckQuestion(arena: ScoringState, player: string, wreck?: string): ScoringQuestion {
  const kind = 'commandeer';
  if (wreck) {
    const answers = RECOVERIES.map(({ label, ...works }): Answer => ({
      label,
      done: { kind, player, wreck, ...works },
    }));
    return { prompt: 'What still works?', answers };
  }
  const wrecks = wrecksFor(arena, player);
  const answers = wrecks.map(({ id, player: label }): Answer => ({ label, next: { player, kind, wreck: id } }));
  return { prompt: 'Whose vehicle?', answers };
}

export function questionFor(arena: ScoringState, { player = '', kind, wreck }: ScoringProgress): ScoringQuestion {
  const everyone = [...arena.duellists.values()];
  const who = arena.duellists.get(player);
  if (!who) {
    const answers = everyone.map(({ id, player: label }) => ({ label, next: { player: id } }));
    return { prompt: 'Who did it happen to?', answers };
  }
  if (!kind) return { prompt: `${who.player}: what happened?`, answers: kindsFor(arena, who) };
  if (kind === 'bonus') return { prompt: `Points for ${who.player}`, answers: [] };
  if (kind === 'commandeer') return wreckQuestion(arena, player, wreck);
  const opponents = everyone.filter((other) => other !== who);
  const nobody = kind.endsWith('-kill') ? 'Self-inflicted' : 'Nobody';
  const credits = [...opponents.map(({ id, player: label }) => ({ label, by: id })), { label: nobody, by: null }];
  return {
    prompt: `${who.player} ${KINDS[kind].did}. Who is credited?`,
    answers: credits.map(({ label, by }) => ({ label, done: { kind, player, by } })),
  };
}
