import { expect, test } from 'vitest';
import { Turns } from './turns';

const settle = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
const never = (): Promise<void> => new Promise(() => {});

test('a newcomer goes before the backlog of another, and then they alternate', async () => {
  const turns = new Turns(1);
  const order: string[] = [];
  const jobs = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2'];
  await Promise.all(jobs.map((job) => turns.take(job.charAt(0), undefined, async () => order.push(job))));
  expect(order).toEqual(['a1', 'b1', 'a2', 'b2', 'a3', 'a4']);
});

test('one client cannot take every place', async () => {
  const turns = new Turns(3, 2);
  const started: string[] = [];
  for (const client of ['a', 'a', 'a', 'b']) void turns.take(client, undefined, () => (started.push(client), never()));
  await settle();
  expect(started).toEqual(['a', 'a', 'b']);
});

test('work whose caller has left is never begun, and a failure holds nobody up', async () => {
  const turns = new Turns(1);
  const caller = new AbortController();
  const done: string[] = [];
  const outcomes = Promise.allSettled([
    turns.take('a', undefined, () => Promise.reject(new Error('No ink.'))),
    turns.take('b', caller.signal, async () => done.push('dropped')),
    turns.take('c', undefined, async () => done.push('last')),
  ]);
  caller.abort();
  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
  expect(done).toEqual(['last']);
});
