import { createFormControl, type FieldErrors, type Resolver } from 'react-hook-form';
import { edit, type Change } from '@/lib/design/edits';
import { isSameDesign, keepUnchanged } from '@/lib/design/keep-unchanged';
import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { evaluate, evaluateLazily, type Evaluation } from '@/lib/report/evaluate';
import { resolveRuleset, type RulesChoice, type Ruleset } from '@/lib/ruleset/resolve';
import { Anchors, DIVISION } from './anchors';
import { record, redo, undo, type History } from './history';
import type { At } from './paths';
import { errorsIn, resolverFor, type Remark } from './resolver';

/** Keystrokes in one field, with no longer pause than this, are undone together. */
const TYPING_PAUSE_MS = 1500;

interface Keystroke {
  readonly at?: At;
  /** It replaces what this entry gave before, however long ago. */
  readonly amends?: boolean;
}

function withoutUnset(values: Partial<Design>): object {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

/** One design being edited. The form holds it, and the history follows the form, with each step evaluated once. */
export class Session {
  readonly form: ReturnType<typeof createFormControl<Design>>;
  readonly anchors = new Anchors(() => this.notifyLate());
  /** The resolver's errors, then the warnings, which refuse nothing and so are no part of the schema. */
  remarks: readonly Remark[] = [];
  /** Why the last change was not made. */
  refusal: string | null = null;

  private readonly listeners = new Set<() => void>();
  private readonly lateListeners = new Set<() => void>();
  private errors: FieldErrors<Design> = {};
  private keystroke: Keystroke = {};
  /** The step that typing may still extend, with the history from before it. */
  private typing: { at: At; time: number; before: History<Evaluation> } | undefined;
  private validation: ReturnType<typeof setTimeout> | undefined;

  constructor(public history: History<Evaluation>) {
    const resolver: Resolver<Design> = (...request) => resolverFor(this.evaluation.ruleset)(...request);
    this.form = createFormControl<Design>({ resolver, criteriaMode: 'all', defaultValues: this.evaluation.design });
    this.form.subscribe({ formState: { values: true }, callback: ({ values, name }) => this.follow(values, name) });
    this.form.subscribe({ formState: { errors: true }, callback: ({ errors = {} }) => (this.errors = errors) });
    this.validateSoon();
  }

  get evaluation(): Evaluation {
    return this.history.present;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** For what can follow the totals. It is told once the form has been validated. */
  subscribeLate = (listener: () => void): (() => void) => {
    this.lateListeners.add(listener);
    return () => this.lateListeners.delete(listener);
  };

  apply = (change: Change): void => this.replace(edit(this.evaluation.design, change));

  /** A change made by typing in the field at `at`. */
  type = (at: At, change: Change, amends?: boolean): void => {
    this.keystroke = { at, amends };
    this.apply(change);
    this.keystroke = {};
  };

  /** The form merges what it is given, so a field that the design lacks is unset by name. */
  replace = (design: Design): void =>
    this.form.setValues((values) => ({
      ...Object.fromEntries(Object.keys(values).map((key) => [key, undefined])),
      ...design,
    }));

  setRules = (rules: RulesChoice, amends?: boolean): void => {
    if (!amends) this.typing = undefined;
    this.step(evaluate(this.evaluation.design, resolveRuleset(rules)), { at: DIVISION, amends });
  };

  /** Another design under other rules, in one step. */
  replaceUnder = (ruleset: Ruleset, design: Design): void => {
    const parsed = parseDesign(design);
    if (!parsed.ok) return this.replace(design);
    this.moveTo(record(this.history, evaluate(keepUnchanged(this.evaluation.design, parsed.design), ruleset)));
  };

  undo = (): void => this.moveTo(undo(this.history));

  redo = (): void => this.moveTo(redo(this.history));

  private moveTo(history: History<Evaluation>): void {
    this.typing = undefined;
    this.settleOn(history);
    this.replace(this.evaluation.design);
  }

  /** A design past a limit cannot be priced or saved, so the form goes back to the last one. */
  private follow(values: Partial<Design>, field?: At): void {
    const { design: last, ruleset } = this.evaluation;
    const entered = withoutUnset(values);
    if (isSameDesign(last, entered)) return;
    const parsed = parseDesign(entered);
    if (!parsed.ok) {
      this.replace(last);
      this.refusal = parsed.issues[0]?.message ?? parsed.message;
      return this.notify();
    }
    this.step(evaluateLazily(keepUnchanged(last, parsed.design), ruleset), { at: field, ...this.keystroke });
  }

  private step(next: Evaluation, { at, amends }: Keystroke): void {
    const { typing } = this;
    const time = Date.now();
    const continues = typing && typing.at === at && (amends || time - typing.time < TYPING_PAUSE_MS);
    const before = continues ? typing.before : this.history;
    // Typing that ends where it began, as a refused number does, leaves Undo and Redo as they were.
    const { design, ruleset } = before.present;
    const cancels = continues && ruleset.division === next.ruleset.division && isSameDesign(design, next.design);
    this.typing = at && !cancels ? { at, time, before } : undefined;
    this.settleOn(cancels ? before : record(before, next));
  }

  private settleOn(history: History<Evaluation>): void {
    this.history = history;
    this.refusal = null;
    this.notify();
    this.validateSoon();
  }

  /** The whole form, as one edit changes many fields' errors; and after the totals, which a keystroke waits for. */
  private validateSoon(): void {
    clearTimeout(this.validation);
    this.validation = setTimeout(() => void this.form.trigger().then(() => this.showRemarks()));
  }

  private showRemarks(): void {
    const warnings = this.evaluation.findings.filter(({ severity }) => severity === 'warning');
    this.remarks = [...errorsIn(this.errors), ...warnings];
    this.notifyLate();
  }

  private notifyLate(): void {
    for (const listener of this.lateListeners) listener();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
