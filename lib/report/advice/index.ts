import type { Path } from '@/lib/design/schema';
import { contextOf } from '@/lib/rules/context';
import type { Effect } from '../effect';
import type { Evaluation } from '../evaluate';
import { workingFixes, type WorkingFix } from '../fixes';
import type { AdviceKind, Adviser, Suggestion } from './adviser';
import { bareSides } from './bare-sides';
import { idleComputers } from './computers';
import { idleLinks, unlinkedGuns } from './links';
import { oneKindOfShot } from './magazines';
import { unspent } from './unspent';

export type { AdviceKind };

/** Something legal that is probably not what the designer wants. It has no part in the verdict. */
export interface Advice {
  /** The same for the same advice on the same part, whatever else is edited. */
  readonly key: string;
  readonly kind: AdviceKind;
  readonly message: string;
  readonly path: Path;
  /** Tried when first read, which takes far longer than the advice itself. */
  readonly fixes: WorkingFix[];
}

const ADVISERS: readonly Adviser[] = [idleComputers, idleLinks, unlinkedGuns, oneKindOfShot, bareSides, unspent];

/** Where two parts cannot be told apart, such as two empty links, the later is numbered. */
function suggestionsFor({ design, ruleset, figures, findings }: Evaluation): Map<string, Suggestion> {
  const context = contextOf(design, ruleset, figures);
  const byKey = new Map<string, Suggestion>();
  for (const suggestion of ADVISERS.flatMap((adviser) => adviser(context, findings))) {
    const name = `${suggestion.kind}:${suggestion.subject}`;
    let key = name;
    for (let nth = 2; byKey.has(key); nth += 1) key = `${name}#${nth}`;
    byKey.set(key, suggestion);
  }
  return byKey;
}

function countLike(evaluation: Evaluation, { kind, subject }: Suggestion): number {
  return [...suggestionsFor(evaluation).values()].filter((other) => other.kind === kind && other.subject === subject)
    .length;
}

export function adviceFor(evaluation: Evaluation): Advice[] {
  return Array.from(suggestionsFor(evaluation), ([key, suggestion]) => {
    const { kind, message, path, propose, helps } = suggestion;
    const tryFixes = (): WorkingFix[] => {
      const before = countLike(evaluation, suggestion);
      const ends = ({ after }: Effect): boolean => countLike(after, suggestion) < before;
      return workingFixes(evaluation, propose(), helps ?? ends);
    };
    let tried: WorkingFix[] | undefined;
    return {
      key,
      kind,
      message,
      path,
      get fixes() {
        return (tried ??= tryFixes());
      },
    };
  });
}
