/** Every phrase of a text as a mention, with its unit and its neighbors. */
import type { Clause, Step } from '../grammar/steps';
import { bodyAfter, isAttachable } from '../split/heads';
import { object, type Mention, type UnitWork, type Work } from './work';

/** A sidecar, a carrier or a trailer begins a unit of its own, and a label turns back to one. */
function unitFor(
  work: Work,
  { phrase }: Step,
  clause: Clause,
  current: UnitWork,
  steps: number,
): { own: UnitWork; next: UnitWork } {
  const [lead = current] = work.units;
  if (phrase.kind === 'unit-label') {
    const named = phrase.noun === 'lead' ? lead : work.units.findLast(({ body }) => body.family.endsWith(phrase.noun));
    const namesOne = clause.steps.some((step) => step.phrase.kind === 'body');
    return { own: current, next: named ?? (namesOne ? current : object()) };
  }
  if (phrase.kind === 'lead-body') return { own: lead, next: lead };
  if (phrase.kind !== 'body') return { own: current, next: current };
  const body = bodyAfter(phrase, lead.body);
  const isSecond =
    isAttachable(phrase) && !(body === lead.body && /^the\b/i.test(clause.source.slice(clause.start, clause.end)));
  if (!isSecond) return body === lead.body ? { own: lead, next: lead } : object();
  const known = work.units.findLast(
    (other) => other.body === body && other !== lead && body.family === 'sidecar' && other !== current,
  );
  const own = known ?? work.addUnit(body);
  // In "heavy cycle with heavy sidecar, …" the parts that follow are still the cycle's.
  return { own, next: !known && steps < 3 && body.family === 'sidecar' && !work.changing ? current : own };
}

export function mentionsIn(work: Work, clauses: readonly Clause[], first: UnitWork): Mention[] {
  const mentions: Mention[] = [];
  const byStep = new Map<Step, Mention>();
  let unit = first;
  for (const clause of clauses) {
    work.about(clause, () => {
      for (const step of clause.steps) {
        const { own, next } = unitFor(work, step, clause, unit, mentions.length);
        const before = mentions.at(-1);
        const host = step.host && (byStep.get(step.host) ?? object());
        const mention: Mention = { step, phrase: step.phrase, clause, unit: own, before, host, children: [] };
        host?.children.push(mention);
        if (before) before.after = mention;
        byStep.set(step, mention);
        mentions.push(mention);
        unit = next;
      }
    });
  }
  return mentions;
}
