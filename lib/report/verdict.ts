import type { Verdict } from './report';

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  legal: 'Legal',
  illegal: 'Not legal',
  incomplete: 'Incomplete',
};
