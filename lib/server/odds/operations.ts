import type { Operation } from '@/lib/server/openapi/operation';

const REFUSALS = [
  'invalid-json',
  'invalid-request',
  'invalid-design',
  'invalid-rules',
  'body-too-large',
  'text-too-large',
  'no-vehicle',
  'several-vehicles',
  'not-read-in-full',
  'not-possible',
] as const;

export const ODDS_OPERATIONS: readonly Operation[] = [
  {
    id: 'shotOdds',
    method: 'post',
    path: '/odds/shot',
    summary: 'Work out what each weapon needs to hit',
    body: 'ShotRequest',
    answer: { status: 200, description: 'The odds of each aimed weapon that bears', body: 'ShotOdds' },
    refusals: REFUSALS,
  },
  {
    id: 'ramOdds',
    method: 'post',
    path: '/odds/ram',
    summary: 'Work out what a collision does to both vehicles',
    body: 'RamRequest',
    answer: { status: 200, description: 'The dice, the damage and the speeds after it', body: 'RamOdds' },
    refusals: REFUSALS,
  },
];
