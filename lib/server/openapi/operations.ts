import { rulesChoiceSchema } from '@/lib/server/check-fields';
import { DUEL_OPERATIONS } from '@/lib/server/duel/operations';
import { EVENT_OPERATIONS } from '@/lib/server/events/operations';
import { LIBRARY_OPERATIONS } from '@/lib/server/library/operations';
import { ODDS_OPERATIONS } from '@/lib/server/odds/operations';
import { printOptionsSchema } from '@/lib/sheet/options';
import * as z from 'zod/mini';
import { GARAGE_OPERATIONS } from './garages';
import type { Operation } from './operation';
import { WARBAND_OPERATIONS } from './warbands';

const TAKES_VEHICLES = { query: rulesChoiceSchema, body: 'CheckRequest', takesText: true } as const;
const BAD_VEHICLE = [
  'invalid-json',
  'invalid-request',
  'invalid-design',
  'invalid-rules',
  'body-too-large',
  'text-too-large',
  'no-vehicle',
] as const;
const WRITING = ['too-many-writes', 'database-unavailable'] as const;
const KEYED = ['key-required', 'wrong-key', 'not-found', ...WRITING] as const;

/** A new route adds its entry here, and its bodies to `SCHEMAS`. A test fails until it has. */
export const OPERATIONS: readonly Operation[] = [
  {
    id: 'check',
    method: 'post',
    path: '/check',
    summary: 'Check stat blocks or a design',
    ...TAKES_VEHICLES,
    answer: { status: 200, description: 'A report for each vehicle, legal or not', body: 'Vehicles' },
    refusals: BAD_VEHICLE,
  },
  {
    id: 'createSheet',
    method: 'post',
    path: '/sheets',
    summary: 'Share one vehicle by link. An Idempotency-Key header makes a repeat harmless',
    ...TAKES_VEHICLES,
    body: 'SheetRequest',
    answer: { status: 201, description: 'The link, and the key that deletes it', body: 'NewSheet' },
    refusals: [...BAD_VEHICLE, 'several-vehicles', 'no-such-sheet', 'deleted', ...WRITING],
  },
  {
    id: 'getSheet',
    method: 'get',
    path: '/sheets/{id}',
    summary: 'Read a shared sheet',
    answer: { status: 200, description: 'The sheet', body: 'Sheet' },
    refusals: ['not-found', 'deleted', 'database-unavailable'],
  },
  {
    id: 'deleteSheet',
    method: 'delete',
    path: '/sheets/{id}',
    summary: 'Delete a shared sheet',
    answer: { status: 204, description: 'The sheet is deleted' },
    refusals: KEYED,
  },
  {
    id: 'setNewerVersion',
    method: 'put',
    path: '/sheets/{id}/newer',
    summary: 'Point a shared sheet at its newer version',
    body: 'NewerVersion',
    answer: { status: 204, description: 'The sheet links to the newer one' },
    refusals: [
      'invalid-json',
      'invalid-request',
      'body-too-large',
      ...KEYED,
      'version-loop',
      'deleted',
      'no-such-sheet',
    ],
  },
  {
    id: 'clearNewerVersion',
    method: 'delete',
    path: '/sheets/{id}/newer',
    summary: 'Stop pointing a shared sheet at a newer version',
    answer: { status: 204, description: 'Neither sheet links to the other' },
    refusals: KEYED,
  },
  {
    id: 'drawSheet',
    method: 'post',
    path: '/sheet-pdf',
    summary: 'Draw the record sheet of one vehicle, and store nothing',
    ...TAKES_VEHICLES,
    query: z.extend(rulesChoiceSchema, printOptionsSchema.shape),
    answer: { status: 200, description: 'The PDF' },
    file: 'application/pdf',
    refusals: [...BAD_VEHICLE, 'several-vehicles', 'busy'],
  },
  ...LIBRARY_OPERATIONS,
  ...ODDS_OPERATIONS,
  ...EVENT_OPERATIONS,
  ...DUEL_OPERATIONS,
  ...WARBAND_OPERATIONS,
  ...GARAGE_OPERATIONS,
  {
    id: 'getHealth',
    method: 'get',
    path: '/health',
    summary: 'Ask whether the server is ready',
    answer: { status: 200, description: 'The server and its database are ready', body: 'Health' },
    refusals: ['database-unavailable'],
  },
  {
    id: 'getOpenApi',
    method: 'get',
    path: '/openapi.json',
    summary: 'Read this document',
    answer: { status: 200, description: 'The API, described in OpenAPI 3.1', body: 'OpenApi' },
    refusals: [],
  },
];
