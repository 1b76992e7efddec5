import * as z from 'zod/mini';
import type { Operation } from './operations';

const NOT_SEALED = 'Give the encrypted garage in base64.';

export const GARAGE_SCHEMAS = {
  GarageWrite: z.object(
    {
      sealed: z.string(NOT_SEALED).check(z.regex(/^[A-Za-z0-9+/]+={0,2}$/, NOT_SEALED)),
      replaces: z.nullable(z.string('Give the version that was read, or null for a new garage.')),
    },
    'Send an object with "sealed" and "replaces".',
  ),
  GarageSaved: z.object({ version: z.string(), page: z.string() }),
  Garage: z.object({ sealed: z.string(), version: z.string(), savedAt: z.iso.datetime(), page: z.string() }),
} as const;

const KEYED = ['key-required', 'wrong-key', 'not-found', 'database-unavailable'] as const;

export const GARAGE_OPERATIONS: readonly Operation[] = [
  {
    id: 'getGarage',
    method: 'get',
    path: '/garages/{id}',
    summary: 'Read an encrypted garage',
    answer: { status: 200, description: 'The garage, or 304 for a current If-None-Match', body: 'Garage' },
    refusals: [...KEYED, 'deleted'],
  },
  {
    id: 'saveGarage',
    method: 'put',
    path: '/garages/{id}',
    summary: 'Store an encrypted garage in place of the version that was read',
    body: 'GarageWrite',
    answer: { status: 200, description: 'The new version', body: 'GarageSaved' },
    refusals: [
      ...KEYED,
      'invalid-json',
      'invalid-request',
      'edit-conflict',
      'deleted',
      'body-too-large',
      'too-many-writes',
    ],
  },
  {
    id: 'eraseGarage',
    method: 'delete',
    path: '/garages/{id}',
    summary: 'Erase an encrypted garage for good',
    answer: { status: 204, description: 'The garage is erased' },
    refusals: [...KEYED, 'too-many-writes'],
  },
];
