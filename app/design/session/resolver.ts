import { zodResolver } from '@hookform/resolvers/zod';
import type { FieldError, FieldErrors, Resolver } from 'react-hook-form';
import type { Design, Path } from '@/lib/design/schema';
import { evaluate, type Evaluation, type Finding } from '@/lib/report/evaluate';
import { legalDesignSchema } from '@/lib/report/legal-schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { placeOf } from './anchors';

/** What a field has to say. */
export type Remark = Pick<Finding, 'severity' | 'message' | 'path'>;

/** The form nests errors by path, and a parent's would overwrite those of its children if it came after them. */
function evaluateForFields(design: Design, ruleset: Ruleset): Evaluation {
  const evaluation = evaluate(design, ruleset);
  const findings = evaluation.findings.map((finding) => ({ ...finding, path: placeOf(finding) }));
  return { ...evaluation, findings: findings.sort((a, b) => a.path.length - b.path.length) };
}

export function resolverFor(ruleset: Ruleset): Resolver<Design> {
  return zodResolver(legalDesignSchema(ruleset, evaluateForFields), undefined, { mode: 'sync' }) as Resolver<Design>;
}

const OWN_KEYS = ['type', 'types', 'message', 'ref'];

/** Every message in the form's tree of errors. */
export function errorsIn(errors: FieldErrors<Design> | FieldError, path: Path = []): Remark[] {
  const messages = Object.values((errors as FieldError).types ?? {}).flat();
  return [
    ...messages.map((message) => ({ severity: 'error' as const, message: String(message), path })),
    ...Object.entries(errors)
      .filter(([key, child]) => child && !OWN_KEYS.includes(key))
      // The form keeps a list's own error under `root`.
      .flatMap(([key, child]) => errorsIn(child as FieldError, key === 'root' ? path : [...path, key])),
  ];
}
