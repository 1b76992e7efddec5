import { zodResolver } from '@hookform/resolvers/zod';
import { createFormControl, type FieldPath, type Resolver, type UseFormProps } from 'react-hook-form';
import { edit, type Change } from '@/lib/design/edits';
import { keepUnchanged } from '@/lib/design/keep-unchanged';
import { parseDesign } from '@/lib/design/parse';
import type { Design } from '@/lib/design/schema';
import { evaluate, type Evaluation } from '@/lib/report/evaluate';
import { legalDesignSchema } from '@/lib/report/legal-schema';
import { resolveRuleset, type RulesChoice, type Ruleset } from '@/lib/ruleset/resolve';
import { Anchors } from './anchors';
import { record, redo, startHistory, undo, type History } from './history';
import type { At } from './paths';

/** Keystrokes in one field, with no longer pause than this, are undone together. */
const TYPING_PAUSE_MS = 1500;

/**
 * One design being edited. The form holds what has been entered, well-formed or not. Its resolver is the only way
 * from there to the page: a well-formed design is evaluated once and recorded, and a malformed one leaves the last
 * evaluation standing.
 */
export class Session {
  readonly form: ReturnType<typeof createFormControl<Design>>;
  /** For `useForm`, which ties the form to the page's life. */
  readonly formOptions: UseFormProps<Design>;
  readonly anchors = new Anchors(() => this.notify());
  history: History<Evaluation>;
  /** Why the last change was not made, where no field can say so. */
  refusal: string | null = null;

  private readonly listeners = new Set<() => void>();
  private typing: { at: At; time: number; recorded: boolean } | null = null;

  constructor(design: Design, rules: RulesChoice) {
    this.history = startHistory(evaluate(design, resolveRuleset(rules)));
    const validation = { mode: 'onChange', resolver: this.resolve } as const;
    this.form = createFormControl<Design>({ ...validation, defaultValues: design });
    this.formOptions = { ...validation, formControl: this.form.formControl };
  }

  get evaluation(): Evaluation {
    return this.history.present;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  apply = (change: Change): void => this.replace(edit(this.evaluation.design, change));

  replace = (design: Design): void => {
    const before = this.evaluation;
    this.typing = null;
    void this.enter(design).then(() => {
      const parsed = this.evaluation === before ? parseDesign(design) : null;
      if (!parsed || parsed.ok) return;
      this.refusal = parsed.issues[0]?.message ?? parsed.message;
      this.notify();
    });
  };

  /** A change made by typing in a field, which shows its own error if the result is malformed. */
  type = (at: At, change: Change): void => {
    this.noteTyping(at);
    void this.enter(edit(this.evaluation.design, change));
  };

  noteTyping = (at: At): void => {
    const time = Date.now();
    const continues = this.typing?.at === at && time - this.typing.time < TYPING_PAUSE_MS;
    this.typing = { at, time, recorded: continues && this.typing?.recorded === true };
  };

  setRules = (rules: RulesChoice): void => {
    this.moveTo(record(this.history, evaluate(this.evaluation.design, resolveRuleset(rules)), false));
  };

  undo = (): void => this.moveTo(undo(this.history));

  redo = (): void => this.moveTo(redo(this.history));

  errorAt(at: At): string | undefined {
    return this.form.getFieldState(at as FieldPath<Design>).error?.message;
  }

  private moveTo(history: History<Evaluation>): void {
    this.history = history;
    this.typing = null;
    this.notify();
    void this.enter(this.evaluation.design);
  }

  private async enter(design: Design): Promise<void> {
    this.refusal = null;
    for (const key of Object.keys({ ...this.form.getValues(), ...design }) as (keyof Design)[])
      this.form.setValue(key, design[key]);
    // Left alone, the form would refresh only the edited field's error, and one edit here changes many.
    await this.form.trigger();
    this.notify();
  }

  private resolve: Resolver<Design> = (...request) => {
    const schema = legalDesignSchema(this.evaluation.ruleset, this.accept);
    return (zodResolver(schema, undefined, { mode: 'sync' }) as Resolver<Design>)(...request);
  };

  private accept = (entered: Design, ruleset: Ruleset): Evaluation => {
    const design = keepUnchanged(this.evaluation.design, entered);
    if (design !== this.evaluation.design) {
      this.history = record(this.history, evaluate(design, ruleset), this.typing?.recorded === true);
      if (this.typing) this.typing.recorded = true;
      this.notify();
    }
    return this.evaluation;
  };

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
