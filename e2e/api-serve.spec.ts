import { expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { design, expectRefusal, scrutineer, test } from './support/hosting';

const data = { design };

for (const [trusted, statuses] of [
  ['false', [201, 201, 429]],
  ['true', [201, 201, 201]],
] as const) {
  test(`with TRUST_PROXY=${trusted}, writes from three forwarded addresses get ${statuses}`, async ({
    serve,
    request,
  }) => {
    const { url } = await serve({ TRUST_PROXY: trusted, WRITES_PER_MINUTE: '2' });
    for (const [index, status] of statuses.entries()) {
      const headers = { 'X-Forwarded-For': `192.0.2.${index + 1}` };
      expect((await request.post(`${url}/api/v1/sheets`, { data, headers })).status()).toBe(status);
    }
  });
}

test('an address with a broken escape is not found', async ({ serve, request }) => {
  const { url } = await serve();
  for (const path of ['/api/v1/sheets/%zz', '/api/%E0%A4%A', '/v/abc%']) {
    expect((await request.get(url + path)).status()).toBe(404);
  }
});

test('--help lists the commands', async () => {
  expect(await scrutineer(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('serve') });
});

test('a wrong call or setting ends with status 2 and no stack trace', async () => {
  await expectRefusal(scrutineer([]), 'Usage');
  await expectRefusal(scrutineer(['sevre']), 'Did you mean serve?');
  await expectRefusal(scrutineer(['serve', '--port', '70000']), '--port');
  await expectRefusal(scrutineer(['serve'], { PORT: 'eighty' }), 'PORT');
  await expectRefusal(scrutineer(['serve', '--port', '0'], { PUBLIC_URL: 'club' }), 'PUBLIC_URL');
  await expectRefusal(scrutineer(['serve', '--port', '0'], { LOG_LEVEL: 'loud' }), 'LOG_LEVEL');
});

test('a port in use is named', async ({ baseURL }) => {
  const { port } = new URL('/', baseURL);
  await expectRefusal(scrutineer(['serve', '--port', port]), `Port ${port} is in use`);
});

test('a file that is not a database is named', async () => {
  const file = test.info().outputPath('notes.txt');
  writeFileSync(file, 'Saturday: bring dice and a pencil.');
  await expectRefusal(scrutineer(['serve', '--port', '0'], { DATABASE_URL: `file:${file}` }), file);
});
