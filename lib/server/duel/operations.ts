/** The duel's routes, for the OpenAPI document. */
import type { Operation } from '@/lib/server/openapi/operation';
import { QUERIES } from './schemas';

const READING = ['not-found', 'wrong-key', 'database-unavailable'] as const;
const CHANGING = [...READING, 'key-required', 'invalid-request', 'too-many-writes'] as const;
const WRITING = [...CHANGING, 'invalid-json', 'body-too-large', 'edit-conflict', 'event-finished'] as const;
const DUEL = '/events/{id}/duel';
const THE_DUEL = { status: 200, description: 'The duel, as this key may see it', body: 'Duel' } as const;

export const DUEL_OPERATIONS: readonly Operation[] = [
  {
    id: 'startDuel',
    method: 'post',
    path: DUEL,
    summary: 'Start a duel of the accepted and admitted vehicles. The body may be left out',
    body: 'DuelStart',
    answer: { ...THE_DUEL, status: 201 },
    refusals: [...WRITING, 'duel-started', 'not-possible'],
  },
  {
    id: 'getDuel',
    method: 'get',
    path: DUEL,
    summary: 'Read the duel; with an entry’s key its sheet too, and with the referee’s every sheet',
    answer: THE_DUEL,
    refusals: [...READING, 'no-duel'],
  },
  {
    id: 'discardDuel',
    method: 'delete',
    path: DUEL,
    summary: 'Discard the duel, and take its kills off the scoreboard',
    query: QUERIES.discard,
    answer: { status: 204, description: 'The event has no duel' },
    refusals: [...CHANGING, 'edit-conflict', 'event-finished'],
  },
  {
    id: 'actInDuel',
    method: 'post',
    path: `${DUEL}/actions`,
    summary: 'Act in the duel. A repeat with the same key counts once',
    body: 'DuelAction',
    answer: { status: 200, description: 'The action is stored', body: 'DuelActionTaken' },
    refusals: [...WRITING, 'no-duel', 'not-now', 'against-rulings', 'event-full'],
  },
  {
    id: 'undoInDuel',
    method: 'post',
    path: `${DUEL}/undo`,
    summary: 'Take back the last action, which is named by its revision',
    body: 'DuelUndo',
    answer: THE_DUEL,
    refusals: [...WRITING, 'no-duel', 'not-now'],
  },
  {
    id: 'getDuelNews',
    method: 'get',
    path: `${DUEL}/news`,
    summary: 'Wait for a change. The answer is 204 if none comes in time',
    query: QUERIES.news,
    answer: { status: 200, description: 'The duel, and its new lines', body: 'DuelNews' },
    refusals: [...READING, 'invalid-request'],
  },
  {
    id: 'getDuelLog',
    method: 'get',
    path: `${DUEL}/log`,
    summary: 'Read the duel’s log since a revision',
    query: QUERIES.log,
    answer: { status: 200, description: 'The lines that this key may see', body: 'DuelLog' },
    refusals: [...READING, 'invalid-request', 'no-duel'],
  },
  {
    id: 'getDuelMarkdown',
    method: 'get',
    path: `${DUEL}/log.md`,
    summary: 'Read one turn’s public log',
    query: QUERIES.markdown,
    answer: { status: 200, description: 'The turn, as Markdown' },
    file: 'text/markdown',
    refusals: [...READING, 'invalid-request', 'no-duel'],
  },
  {
    id: 'finishEvent',
    method: 'post',
    path: '/events/{id}/finish',
    summary: 'Finish the event, which fixes its results for good',
    answer: { status: 200, description: 'When it was finished, also for a repeat', body: 'EventFinished' },
    refusals: [...READING, 'key-required', 'too-many-writes'],
  },
];
