import { expect, onTestFinished, test, vi } from 'vitest';
import { WhileNeeded } from './while-needed';

test('it is made on need, kept during any work, let go when idle, and made again', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let made = 0;
  const letGo = vi.fn();
  const shared = new WhileNeeded(() => (made += 1), letGo, 1000);
  expect(made).toBe(0);

  const slow = shared.use(() => new Promise((resolve) => setTimeout(resolve, 5000)));
  await expect(shared.use(() => Promise.reject(new Error('Failed')))).rejects.toThrow('Failed');
  await vi.advanceTimersByTimeAsync(5999);
  await slow;
  expect(letGo).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(letGo.mock.calls).toEqual([[1]]);
  expect(await shared.use(async (thing) => thing)).toBe(2);
});
