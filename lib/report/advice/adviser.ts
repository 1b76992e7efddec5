import type { Path } from '@/lib/design/schema';
import type { Context, Fix } from '@/lib/rules/rule';
import { inexact } from '@/lib/stats/exact';
import type { Figures } from '@/lib/stats/figures';
import { dollars, pounds } from '@/lib/stats/format';
import { listed, plural } from '@/lib/stats/words';
import type { Effect } from '../effect';
import type { Finding } from '../evaluate';

export type AdviceKind =
  | 'idle-computer'
  | 'idle-link'
  | 'unlinked-guns'
  | 'one-kind-of-shot'
  | 'bare-side'
  | 'unspent-money'
  | 'unspent-weight';

/** Advice whose fixes have not been tried. */
export interface Suggestion {
  readonly kind: AdviceKind;
  /** What it is about, in terms that outlast edits to other parts. */
  readonly subject: string;
  readonly message: string;
  readonly path: Path;
  readonly propose: () => Fix[];
  /** What a fix must do, where it need not put an end to the advice. */
  readonly helps?: (effect: Effect) => boolean;
}

export type Adviser = (context: Context, findings: readonly Finding[]) => Suggestion[];

/** What the part at a path adds to the totals, as in "$16,000, 100 lb and 1 space". */
export function priceAt({ units }: Figures, path: Path): string {
  const lines = units.flatMap(({ ledger }) => ledger.filter((line) => path.every((key, at) => line.path[at] === key)));
  const total = (of: 'cost' | 'weight' | 'spaces'): number => inexact(lines.reduce((sum, line) => sum + line[of], 0));
  return listed([
    dollars(total('cost')),
    ...(total('weight') > 0 ? [pounds(total('weight'))] : []),
    ...(total('spaces') > 0 ? [plural(total('spaces'), 'space')] : []),
  ]);
}
