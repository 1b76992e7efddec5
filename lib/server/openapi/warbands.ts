import type { Operation } from './operation';

export const WARBAND_OPERATIONS: readonly Operation[] = [
  {
    id: 'createWarband',
    method: 'post',
    path: '/warbands',
    summary: 'Share a legal Furious Geoff warband by link. An Idempotency-Key header makes a repeat harmless',
    body: 'Warband',
    answer: { status: 201, description: 'The link, and the key that deletes it', body: 'NewWarband' },
    refusals: [
      'deleted',
      'invalid-json',
      'invalid-request',
      'body-too-large',
      'too-many-writes',
      'database-unavailable',
    ],
  },
  {
    id: 'getWarband',
    method: 'get',
    path: '/warbands/{id}',
    summary: 'Read a shared warband',
    answer: { status: 200, description: 'The warband', body: 'SharedWarband' },
    refusals: ['not-found', 'deleted', 'database-unavailable'],
  },
  {
    id: 'deleteWarband',
    method: 'delete',
    path: '/warbands/{id}',
    summary: 'Delete a shared warband',
    answer: { status: 204, description: 'The warband is deleted' },
    refusals: ['key-required', 'wrong-key', 'not-found', 'too-many-writes', 'database-unavailable'],
  },
];
