/** Undo outlives a reload, in the tab's own storage. Two tabs on one design each keep their own steps. */
import { useEffect } from 'react';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { designSchema, type Design } from '@/lib/design/schema';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import type { Autosave } from './autosave';
import { startHistory, stepsOf, type History } from './history';
import type { Session } from './session';

const KEY = 'scrutineer:undo';
const MOST_DESIGNS = 5;

interface Step {
  readonly design: Design;
  readonly rules: string;
  readonly division: number | null;
}

interface KeptHistory {
  readonly id: string;
  readonly steps: readonly Step[];
  readonly present: number;
}

/** The latest first. */
function keptHistories(): KeptHistory[] {
  try {
    return [JSON.parse(sessionStorage.getItem(KEY) ?? '[]')].flat().filter(Boolean);
  } catch {
    return [];
  }
}

/** The steps kept for this design, if they lead to what the garage holds. */
export function historyFor(id: string, present: Evaluation): History<Evaluation> {
  const { design, ruleset } = present;
  const isUnderSameRules = ({ rules, division }: Step): boolean =>
    rules === ruleset.rules && division === ruleset.division;
  const revived = (step: Step): Evaluation =>
    evaluate(designSchema.parse(step.design), isUnderSameRules(step) ? ruleset : resolveRuleset(step));
  try {
    const kept = keptHistories().find((each) => each.id === id);
    if (!kept) return startHistory(present);
    // An edit that was still being saved as the page closed becomes a step to redo.
    const at = kept.steps.findLastIndex(
      (step, index) => index <= kept.present && isUnderSameRules(step) && isSameDesign(design, step.design),
    );
    if (at < 0) return startHistory(present);
    return { past: kept.steps.slice(0, at).map(revived), present, future: kept.steps.slice(at + 1).map(revived) };
  } catch {
    return startHistory(present);
  }
}

function keep({ history }: Session, { state, owns }: Autosave): void {
  const own = stepsOf(history).filter(owns);
  const steps = own.map(({ design, ruleset: { rules, division } }) => ({ design, rules, division }));
  const kept: KeptHistory = { id: state.id, steps, present: own.indexOf(history.present) };
  const others = keptHistories().filter(({ id }) => id !== state.id);
  const all = (own.length > 1 ? [kept, ...others] : others).slice(0, MOST_DESIGNS);
  for (let count = all.length; count >= 0; count -= 1) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(all.slice(0, count)));
    } catch {
      // The oldest makes room. Its design is in the garage: only the steps to it are lost, and Undo shows as much.
    }
  }
}

export function useKeptHistory(session: Session, autosave: Autosave): void {
  useEffect(() => {
    const save = (): void => keep(session, autosave);
    // A phone may end a hidden tab without another word.
    document.addEventListener('visibilitychange', save);
    addEventListener('pagehide', save);
    return () => {
      document.removeEventListener('visibilitychange', save);
      removeEventListener('pagehide', save);
      save();
    };
  }, [session, autosave]);
}
