import { expect, test } from 'vitest';
import { NOTHING_YET, withNews } from './follower';

const line = (revision) => ({ revision, text: `line ${revision}` });
const news = (revision, lines, more) => ({
  duel: { number: 1, revision },
  lines: lines.map(line),
  undone: [],
  ...more,
});
const held = withNews(NOTHING_YET, news(2, [1, 2], { fresh: true }));

test('news adds its lines, and drops those that were undone', () => {
  expect(withNews(held, news(4, [4], { undone: [2] })).lines).toEqual([line(1), line(4)]);
});

test('late news brings its lines, but does not turn the duel back', () => {
  const next = withNews({ ...held, duel: { number: 1, revision: 4 } }, news(3, [3]));
  expect([next.duel.revision, next.lines.length]).toEqual([4, 3]);
});

test('a server restored from a backup is believed', () => {
  expect(withNews(held, news(1, [1], { fresh: true }))).toMatchObject({ duel: { revision: 1 }, lines: [line(1)] });
});

test('after a long absence, it knows which lines it lacks', () => {
  expect([held.missingUpTo, withNews(held, news(900, [702], { fresh: true })).missingUpTo]).toEqual([0, 701]);
});
