import * as z from 'zod/mini';
import { LIBRARY_LIMITS } from '@/lib/library/limits';
import { DIRECTIONS, SORTS } from '@/lib/library/order';
import type { Operation } from '@/lib/server/openapi/operation';

const text = (description: string) => z.optional(z.string()).check(z.describe(description));

const query = z.object({
  q: text(`Whole words, up to ${LIBRARY_LIMITS.words} characters. A vehicle must have them all.`),
  division: z.optional(z.number().check(z.positive())),
  rules: text('Pack ids, with commas between. A book matches where it is the latest that is on.'),
  body: text('A body, or a family such as any-cycle.'),
  weapon: text('A weapon’s id, name or abbreviation.'),
  armor: text('An armor type’s id, name or abbreviation.'),
  sort: z.optional(z.enum(SORTS)),
  order: z.optional(z.enum(DIRECTIONS)).check(z.describe('By default asc for cost, and desc for the others.')),
  page: z.optional(z.int().check(z.positive())),
});

const KEYED = ['key-required', 'wrong-key', 'not-found', 'database-unavailable'] as const;

export const LIBRARY_OPERATIONS: readonly Operation[] = [
  {
    id: 'searchLibrary',
    method: 'get',
    path: '/library',
    summary: 'Search the published sheets',
    query,
    answer: { status: 200, description: 'One page of those that match', body: 'LibraryPage' },
    refusals: ['invalid-request', 'library-off', 'database-unavailable'],
  },
  {
    id: 'getLibraryStanding',
    method: 'get',
    path: '/library/{sheetId}',
    summary: 'Ask whether a sheet is published, and what publishing it reveals',
    answer: { status: 200, description: 'Its standing', body: 'LibraryStanding' },
    refusals: [...KEYED, 'deleted'],
  },
  {
    id: 'publishSheet',
    method: 'put',
    path: '/library/{sheetId}',
    summary: 'List a legal sheet in public',
    body: 'Publication',
    bodyIsOptional: true,
    answer: { status: 204, description: 'The sheet is listed' },
    refusals: [
      ...KEYED,
      'invalid-json',
      'invalid-request',
      'body-too-large',
      'library-off',
      'removed-by-host',
      'deleted',
      'not-legal',
      'too-many-writes',
    ],
  },
  {
    id: 'withdrawSheet',
    method: 'delete',
    path: '/library/{sheetId}',
    summary: 'Take a sheet out of the library',
    answer: { status: 204, description: 'The sheet is not listed' },
    refusals: [...KEYED, 'too-many-writes'],
  },
];
