import { expect, test } from 'vitest';
import { readBody, readJson } from './body';

const MEGABYTE = 1024 * 1024;

function post(body: BodyInit): Request {
  const init = { method: 'POST', body, duplex: 'half' };
  return new Request('http://club.test/', init);
}

test('a body of 1 MB is read, and one byte more is refused', async () => {
  expect((await readBody(post('x'.repeat(MEGABYTE)))).byteLength).toBe(MEGABYTE);
  await expect(readBody(post('x'.repeat(MEGABYTE + 1)))).rejects.toMatchObject({
    status: 413,
    message: expect.stringContaining('1 MB'),
  });
});

test('a body that never ends is refused', async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65536)) });
  await expect(readBody(post(endless))).rejects.toMatchObject({ status: 413 });
});

test('the rest of a refused body is taken in, which frees its connection', async () => {
  let megabytesLeft = 5;
  const long = new ReadableStream({
    pull: (stream) => (megabytesLeft-- > 0 ? stream.enqueue(new Uint8Array(MEGABYTE)) : stream.close()),
  });
  await expect(readBody(post(long))).rejects.toMatchObject({ status: 413 });
  await expect.poll(() => megabytesLeft).toBeLessThan(0);
});

test('a body that breaks off is bad input', async () => {
  const cut = new ReadableStream({ pull: (stream) => stream.error(new Error('connection lost')) });
  await expect(readBody(post(cut))).rejects.toMatchObject({ status: 400 });
});

test('JSON may start with a byte order mark', async () => {
  expect(await readJson(post('\uFEFF{"name":"Žofia"}'))).toEqual({ name: 'Žofia' });
});
