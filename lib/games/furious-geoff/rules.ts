import { refuse, type Outcome } from '@/lib/play/log';

/** Where the rules are explained, each under its id. */
export const RULES_PAGE = '/table/furious-geoff';

export const RULE_TITLES = {
  'vehicle-types': 'Vehicle types',
  'war-chief': 'War chief',
  deployment: 'Deployment',
  'turn-sequence': 'Turn sequence',
  'dice-cup': 'Dice cup',
  stress: 'Stress',
  tokens: 'War chief tokens',
  markers: 'Markers',
  shooting: 'Shooting',
  structure: 'Structure points',
  ramming: 'Ramming',
  objectives: 'Objectives',
} as const;

export type RuleId = keyof typeof RULE_TITLES;

export function forbid(rule: RuleId, reason: string): Outcome<never> {
  return refuse(`${reason} (Rule: ${RULE_TITLES[rule]})`);
}
