import type { Evaluation, Finding } from '@/lib/report/evaluate';

export function errorsOf({ findings }: Evaluation): Finding[] {
  return findings.filter(({ severity }) => severity === 'error');
}
