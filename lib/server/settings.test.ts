import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readLogLevel, readSettings } from './settings';

test('with nothing set, or everything empty, the defaults hold', () => {
  const defaults = readSettings({});
  expect(defaults).toMatchObject({ publicUrl: null, trustedProxies: 0, writesPerMinute: 120 });
  expect(defaults.database.place).toMatch(/scrutineer\.db$/);
  expect(readSettings({ DATABASE_URL: '', PUBLIC_URL: '', TRUST_PROXY: '', WRITES_PER_MINUTE: '' })).toEqual(defaults);
});

test('a relative database path is made absolute, and reads back the same', () => {
  const { database } = readSettings({ DATABASE_URL: 'file:./club cars/100%.db' });
  expect(database.place).toBe(resolve(join('club cars', '100%.db')));
  expect(readSettings({ DATABASE_URL: database.url }).database).toEqual(database);
});

test('a PostgreSQL address is named without its password, and may choose a schema', () => {
  const url = 'postgres://club:hunter2@db.test:5433/cars?schema=duels';
  const place = 'postgresql://db.test:5433/cars';
  expect(readSettings({ DATABASE_URL: url }).database).toEqual({ kind: 'postgres', url, schema: 'duels', place });
  expect(readSettings({ DATABASE_URL: 'postgresql://club@/cars?host=/run' }).database).toMatchObject({
    schema: 'public',
  });
});

test.each([
  [{ PUBLIC_URL: 'https://cars.example.org/' }, { publicUrl: 'https://cars.example.org' }],
  [{ TRUST_PROXY: 'true' }, { trustedProxies: 1 }],
  [{ TRUST_PROXY: 'false' }, { trustedProxies: 0 }],
  [{ TRUST_PROXY: '2' }, { trustedProxies: 2 }],
  [{ WRITES_PER_MINUTE: '0' }, { writesPerMinute: 0 }],
])('%j gives %j', (env, expected) => {
  expect(readSettings(env)).toMatchObject(expected);
});

test.each([
  ['DATABASE_URL', 'cars.db'],
  ['DATABASE_URL', 'file:'],
  ['DATABASE_URL', 'postgresql://club:pass/word@db.test/cars'],
  ['PUBLIC_URL', 'cars.example.org'],
  ['PUBLIC_URL', 'ftp://cars.example.org'],
  ['TRUST_PROXY', 'perhaps'],
  ['WRITES_PER_MINUTE', '-1'],
  ['WRITES_PER_MINUTE', 'many'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
});

test('requests are logged unless the log is a terminal or LOG_LEVEL says otherwise', () => {
  expect([readLogLevel({}, false), readLogLevel({}, true), readLogLevel({ LOG_LEVEL: 'INFO' }, true)]).toEqual([
    'info',
    'warn',
    'info',
  ]);
  expect(() => readLogLevel({ LOG_LEVEL: 'loud' }, false)).toThrow('LOG_LEVEL');
});

test('a refused database address is not repeated, as it may hold a password', () => {
  expect(() => readSettings({ DATABASE_URL: 'mysql://club:hunter2@db.test/cars' })).toThrow(/^(?!.*hunter2)/);
});
