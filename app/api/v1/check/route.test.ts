import { defaultDesign } from '@/lib/design/default';
import { call } from '@/lib/server/testing/setup';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POST } from './route';

const design = { ...defaultDesign(), name: 'Test Mule' };

test('the default car is legal', async () => {
  const response = await call(POST, { body: { design } });
  expect(response.status).toBe(200);
  expect(await response.json()).toMatchObject({ vehicles: [{ name: 'Test Mule', verdict: 'legal' }] });
});

test('an illegal design is still a 200', async () => {
  const response = await call(POST, { body: { design, rules: 'classic', division: 0.5 } });
  const { vehicles } = await response.json();
  expect(response.status).toBe(200);
  expect(vehicles[0].verdict).toBe('illegal');
  expect(vehicles[0].findings).toContainEqual(expect.objectContaining({ rule: 'over-budget', severity: 'error' }));
});

test.each([
  ['an empty body', '', 'invalid-json', 'empty'],
  ['cut-off JSON', '{"design":', 'invalid-json', 'not valid JSON'],
  ['a list', [], 'invalid-request', 'JSON object'],
  ['null', null, 'invalid-request', 'JSON object'],
])('%s is refused', async (_name, body, code, words) => {
  const response = await call(POST, { body });
  expect(response.status).toBe(400);
  expect((await response.json()).error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test.each([
  ['design', {}],
  ['design', { design: 'a fast one' }],
  ['design.name', { design: { ...design, name: 7 } }],
  ['design.name', { design: { ...design, name: 'x'.repeat(121) } }],
  ['rules', { design, rules: ['avro'] }],
  ['rules', { design, rules: 'calvinball' }],
  ['rules', { design, rules: 'avro-duel,avro-race' }],
  ['division', { design, division: 0 }],
  ['division', { design, division: '15' }],
])('a bad %s is named (case %#)', async (field, body) => {
  const response = await call(POST, { body });
  const { error } = await response.json();
  expect(response.status).toBe(400);
  expect(error.message).toContain(`${field}: `);
  expect(error.issues[0].path).toEqual(field.split('.'));
});

test('no value in any field gives a 500', async () => {
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom('__proto__', 'constructor', 1e308, 5e-324));
  const damaged = fc.tuple(fc.constantFrom(...Object.keys(design)), value).map(([key, v]) => ({ ...design, [key]: v }));
  const body = fc.oneof(
    fc.record({ design: fc.oneof(damaged, value) }),
    fc.record({ design: fc.constant(design), rules: value }),
    fc.record({ design: fc.constant(design), division: value }),
  );
  const isAnswered = fc.asyncProperty(body, async (sent) => {
    expect([200, 400]).toContain((await call(POST, { body: sent })).status);
  });
  await fc.assert(isAnswered, { seed: 2, numRuns: 600 });
});
