import { isSidecar } from '@/lib/design/queries';
import type { Design, Path } from '@/lib/design/schema';
import { writeMarkdown } from '@/lib/notation/write';
import { evaluate } from '@/lib/report/evaluate';
import type { FrameFacts } from './sheet-frame';
import type { Checked } from './sheet-parts';

const isTall = ({ units }: Design): boolean => units.slice(1).some((unit) => !isSidecar(unit));

export function frameFactsOf({ report: { design, statBlock }, ruleset }: Checked): FrameFacts {
  return { tall: isTall(design), statBlock, markdown: writeMarkdown(evaluate(design, ruleset)) };
}

/** How a sheet's diagram is marked and sized. */
export function diagramLookOf({ design, findings }: Checked['report']): { flagged: Path[]; className: string } {
  return {
    flagged: findings.filter(({ severity }) => severity === 'error').map(({ path }) => path),
    className: `w-full ${isTall(design) ? 'max-h-280' : 'max-h-176'}`,
  };
}
