import { freshServer } from '@/lib/server/testing/setup';
import { expect, onTestFinished, test, vi } from 'vitest';
import { countWrite } from './write-limit';

const writeFrom = (address: string) => countWrite(new Headers({ 'X-Forwarded-For': address }));

test('a client gets 120 writes a minute, without using up those of another', async () => {
  freshServer({ WRITES_PER_MINUTE: '' });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());

  for (let count = 0; count < 120; count++) await writeFrom('192.0.2.1');
  vi.advanceTimersByTime(45_000);
  await expect(writeFrom('192.0.2.1')).rejects.toMatchObject({
    status: 429,
    message: expect.stringContaining('120 writes a minute'),
    details: { headers: { 'Retry-After': '15' } },
  });
  await expect(writeFrom('192.0.2.2')).resolves.toBeUndefined();

  vi.advanceTimersByTime(15_001);
  await expect(writeFrom('192.0.2.1')).resolves.toBeUndefined();
});

test('0 lifts the limit', async () => {
  freshServer({ WRITES_PER_MINUTE: '0' });
  await expect(Promise.all(Array.from({ length: 200 }, () => writeFrom('192.0.2.3')))).resolves.toHaveLength(200);
});
