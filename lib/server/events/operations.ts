/** The event routes, for the OpenAPI document. */
import type { Operation } from '@/lib/server/openapi/operation';
import { printOptionsSchema } from '@/lib/sheet/options';

const READING = ['not-found', 'wrong-key', 'database-unavailable'] as const;
const KEYED = ['key-required', ...READING] as const;
const WRITING = ['invalid-json', 'invalid-request', 'body-too-large', 'too-many-writes'] as const;
const EDITING = [...KEYED, ...WRITING, 'edit-conflict', 'event-finished'] as const;
const ENTERING = [
  'invalid-design',
  'text-too-large',
  'no-vehicle',
  'several-vehicles',
  'not-legal',
  'entries-closed',
  'player-taken',
] as const;
const ENTRY = '/events/{id}/entries/{entryId}';
const THE_ENTRY = { status: 200, description: 'The entry in full', body: 'Entry' } as const;

export const EVENT_OPERATIONS: readonly Operation[] = [
  {
    id: 'createEvent',
    method: 'post',
    path: '/events',
    summary: 'Create an event',
    body: 'EventRequest',
    answer: { status: 201, description: 'The public link, and the referee’s key', body: 'NewEvent' },
    refusals: [...WRITING, 'invalid-rules', 'database-unavailable'],
  },
  {
    id: 'getEvent',
    method: 'get',
    path: '/events/{id}',
    summary: 'Read an event; with the referee’s key, its entries in full',
    answer: { status: 200, description: 'The event, its entrants and its scoreboard', body: 'Event' },
    refusals: READING,
  },
  {
    id: 'changeEvent',
    method: 'patch',
    path: '/events/{id}',
    summary: 'Change an event, close its entries or reveal the exteriors',
    body: 'EventChange',
    answer: { status: 200, description: 'The event, with each entry inspected again', body: 'Event' },
    refusals: [...EDITING, 'invalid-rules'],
  },
  {
    id: 'enterEvent',
    method: 'post',
    path: '/events/{id}/entries',
    summary: 'Enter an event. A claim, or an Idempotency-Key header, makes a repeat harmless',
    body: 'EntryRequest',
    answer: { status: 201, description: 'The entry, and the key that changes it', body: 'NewEntry' },
    refusals: [...READING, ...WRITING, ...ENTERING, 'event-full', 'edit-conflict', 'event-finished'],
  },
  { id: 'getEntry', method: 'get', path: ENTRY, summary: 'Read an entry', answer: THE_ENTRY, refusals: KEYED },
  {
    id: 'replaceEntry',
    method: 'put',
    path: ENTRY,
    summary: 'Replace an entry',
    body: 'EntryReplacement',
    answer: THE_ENTRY,
    refusals: [...EDITING, ...ENTERING, 'in-play'],
  },
  {
    id: 'correctEntry',
    method: 'patch',
    path: ENTRY,
    summary: 'Correct an entry, changing only the fields that are sent',
    body: 'EntryCorrection',
    answer: THE_ENTRY,
    refusals: [...EDITING, ...ENTERING.filter((code) => code !== 'entries-closed'), 'in-play'],
  },
  {
    id: 'issueEntryKey',
    method: 'post',
    path: `${ENTRY}/key`,
    summary: 'Issue a new key to a player who has lost theirs',
    answer: { status: 201, description: 'The new key. The old one stops working.', body: 'EntryKey' },
    refusals: [...KEYED, 'too-many-writes'],
  },
  {
    id: 'printEntry',
    method: 'get',
    path: `${ENTRY}/sheet.pdf`,
    summary: 'Print one entry’s record sheet',
    query: printOptionsSchema,
    answer: { status: 200, description: 'The PDF' },
    file: 'application/pdf',
    refusals: [...KEYED, 'invalid-request', 'no-vehicle', 'busy'],
  },
  {
    id: 'withdrawEntry',
    method: 'delete',
    path: ENTRY,
    summary: 'Withdraw an entry',
    answer: { status: 204, description: 'The entry is deleted' },
    refusals: [...KEYED, 'too-many-writes', 'entries-closed', 'in-play', 'edit-conflict', 'event-finished'],
  },
  {
    id: 'admitEntry',
    method: 'put',
    path: `${ENTRY}/admission`,
    summary: 'Admit an entry over its findings',
    body: 'Admission',
    answer: THE_ENTRY,
    refusals: EDITING,
  },
  {
    id: 'addLogLine',
    method: 'post',
    path: '/events/{id}/log',
    summary: 'Log something that happened in the arena',
    body: 'LogLine',
    answer: { status: 201, description: 'The line’s number', body: 'NewLogLine' },
    refusals: [...EDITING, 'against-rulings', 'event-full'],
  },
  {
    id: 'undoLogLine',
    method: 'patch',
    path: '/events/{id}/log/{line}',
    summary: 'Undo a line of the log, or restore it',
    body: 'Undo',
    answer: { status: 204, description: 'The log is scored again' },
    refusals: [...KEYED, ...WRITING, 'event-finished'],
  },
  {
    id: 'printEvent',
    method: 'get',
    path: '/events/{id}/sheets.pdf',
    summary: 'Print every entry’s record sheet',
    query: printOptionsSchema,
    answer: { status: 200, description: 'The PDF' },
    file: 'application/pdf',
    refusals: [...KEYED, 'invalid-request', 'no-vehicle', 'busy'],
  },
  ...(['entries', 'results'] as const).map((table): Operation => ({
    id: `${table}Csv`,
    method: 'get',
    path: `/events/{id}/${table}.csv`,
    summary: `Export the ${table}`,
    answer: { status: 200, description: 'A row for each player' },
    file: 'text/csv',
    refusals: KEYED,
  })),
];
