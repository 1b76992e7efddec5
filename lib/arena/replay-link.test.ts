import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { encodeLink, seal } from '@/lib/design/link';
import { pack } from '@/lib/design/link-packing';
import { stockVehicles } from '@/lib/stock';
import { matchOf, type Contest } from './match';
import { recordRun } from './recording';
import { decodeReplay, encodeReplay, type Replay } from './replay-link';

const rules = 'avro-duel,advanced-maneuvering';
const designs = stockVehicles()
  .filter(({ id }) => ['arbiter', 'plus-one'].includes(id))
  .map(({ design }) => design);
const contest: Contest = { designs, rules, arena: 'ring', seed: 7 };
const link = encodeReplay({ contest, run: 3, digest: 'abc' });

function opened(fragment: string): Replay {
  const decoded = decodeReplay(fragment);
  if (!decoded.ok) throw new Error(decoded.message);
  return decoded.replay;
}

function sealed(changes: object): string {
  return seal(pack(JSON.stringify({ replay: 1, ...contest, run: 3, digest: 'abc', ...changes })));
}

describe('a replay’s link', () => {
  it('plays the duel that was sent', () => {
    const replay = opened(link);
    expect(replay).toMatchObject({ run: 3, digest: 'abc' });
    expect(recordRun(matchOf(replay.contest), 3).digest).toBe(recordRun(matchOf(contest), 3).digest);
  });

  it('holds neither shelves nor notes', () => {
    const secretive = designs.map((design) => ({ ...design, notes: 'Ram him first.', shelf: [] }));
    expect(encodeReplay({ contest: { ...contest, designs: secretive }, run: 3, digest: 'abc' })).toBe(link);
  });

  it('opens in its first format', () => {
    const replay = opened(readFileSync('lib/testing/frozen/replay-1.txt', 'utf8'));
    expect(replay).toMatchObject({ run: 3, contest: { rules, arena: 'ring', seed: 7 } });
    expect(replay.contest.designs.map(({ name, units }) => [name, units.length])).toEqual([
      ['Plus One', 2],
      ['Arbiter', 1],
    ]);
  });

  it.each([
    ['empty', ''],
    ['cut-off', link.slice(0, -20)],
    ['damaged', link.slice(0, 30) + link.slice(31)],
    ['damaged', sealed({ run: -1 })],
    ['damaged', sealed({ designs: [{ format: 1 }] })],
    ['newer', sealed({ replay: 2 })],
    ['newer', sealed({ arena: 'skyway' })],
    ['newer', sealed({ rules: 'no-such-pack' })],
    ['newer', sealed({ designs: [{ format: 99 }] })],
  ])('is refused as %s (%#)', (cause, fragment) => {
    expect(decodeReplay(fragment)).toMatchObject({ ok: false, cause });
  });

  it('is told from a design’s link', () => {
    const links = designs.map((design) => decodeReplay(encodeLink({ design, rules, division: null })));
    expect(links[0]).toMatchObject({ message: expect.stringContaining('not a replay') });
  });
});
