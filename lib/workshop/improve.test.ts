import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, test } from 'vitest';
import { matchOf } from '@/lib/arena/match';
import { fightRuns } from '@/lib/arena/tally';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { readOne, wren } from '@/lib/testing/reading';
import { gauntletFor, runGauntlet, testInArena, type Fight } from './gauntlet';
import { budgetFor, differenceOf, improve } from './improve';

// $8,400.
const { design } = readOne(wren());
const under = (division) => evaluate(design, resolveRuleset({ division }));
const gauntlet = gauntletFor(under(15));
const named = (name) => ({ label: name, design: { ...design, name }, armorLost: 0 });

/** Duels whose winners the test decides. */
const decidedBy =
  (winnerOf): Fight =>
  async ({ designs: [own, rival], seed }, from, to) => ({
    results: Array.from({ length: to - from }, (_, nth) => from + nth).map((run) => ({
      run,
      turns: 1,
      winner: winnerOf({ name: own.name, rival: rival.name, run, seed }),
    })),
  });

describe('the rivals', () => {
  test.each([
    [15, 15, 'own'],
    [17, 15, 'nearest'],
    [1, 5, 'nearest'],
    // The stock of Division 150 is a rig.
    [150, 30, 'nearest'],
    [null, 10, 'cost'],
  ])('with the division set to %s are those of Division %s', (own, division, basis) => {
    const found = gauntletFor(under(own));
    expect(found).toMatchObject({ division, basis });
    expect(new Set(found.rivals.map((rival) => rival.division))).toEqual(new Set([division]));
  });

  test('include no race car', () => {
    const ids = gauntletFor(under(25)).rivals.map(({ id }) => id);
    expect(ids).toContain('downforce');
    expect(ids).not.toContain('pole-sitter');
  });

  test('set the budget only where the design has none', () => {
    expect([17, null].map((own) => budgetFor(under(own), gauntletFor(under(own))))).toEqual([17_000, 10_000]);
  });

  test('can be fought in the real arena', async () => {
    const fight: Fight = async (contest, from, to) => fightRuns(matchOf(contest), from, to);
    const results = await runGauntlet(design, gauntlet, { from: 4, each: 2 }, fight);
    expect(results.map((each) => each.map(({ run }) => run))).toEqual(gauntlet.rivals.map(() => [4, 5]));
  });
});

test('a score is the share won, with draws as no win, and names the worst match-up', async () => {
  const winnerOf = ({ rival, run }) => (rival === 'Arbiter' ? (run % 2 ? null : 1) : 0);
  const { score, matchUps } = await testInArena(design, gauntlet, decidedBy(winnerOf));
  const rivals = gauntlet.rivals.length;
  expect(score.share).toBeCloseTo((rivals - 1) / rivals);
  expect(score.draws).toBe(score.runs / rivals / 2);
  expect(matchUps[0].rival.id).toBe('arbiter');
  expect(matchUps.filter(({ mayBeWorst }) => mayBeWorst)).toHaveLength(1);
});

describe('improving', () => {
  const tweaks = Array.from({ length: 20 }, (_, nth) => named(`Change ${nth}`));

  test('the error is that of paired shares, and widens with the number confirmed', () => {
    // Of 100 runs, 20 are newly won and 10 newly lost: the root of 31 - 10² / 100, over 100, is 0.0548.
    const runs = (wins) => Array.from({ length: 100 }, (_, run) => ({ run, turns: 1, winner: wins(run) ? 0 : 1 }));
    const [before, after] = [runs((run) => run < 50), runs((run) => run >= 10 && run < 70)];
    expect(differenceOf(before, after, 1)).toEqual({ gain: 0.1, error: expect.closeTo(1.96 * 0.0548, 3) });
    expect(differenceOf(before, after, 3).error).toBeCloseTo(2.394 * 0.0548, 3);
  });

  test('finds the one real gain among twenty, and its progress ends full', async () => {
    const fight = decidedBy(({ name, run }) => Number(run % 10 >= (name === 'Change 17' ? 8 : 4)));
    const progress = [];
    const found = await improve(design, tweaks, gauntlet, fight, (share) => progress.push(share));
    expect(found.gains).toMatchObject([{ label: 'Change 17', gain: expect.closeTo(0.4, 1) }]);
    expect(found).toMatchObject({ tried: 20, unproven: [{ gain: 0 }, { gain: 0 }] });
    expect(progress.at(-1)).toBe(1);
  });

  test('sifts on common dice, and confirms on others', async () => {
    const met = new Map<string, string[]>();
    const note = ({ name, seed, run }) => (met.set(name, [...(met.get(name) ?? []), `${seed}/${run}`]), 1);
    await improve(design, tweaks, gauntlet, decidedBy(note));
    const [confirming, finalist, dropped] = ['Wren', 'Change 0', 'Change 19'].map((name) => met.get(name));
    expect(new Set(finalist).size).toBe(finalist.length);
    expect(finalist).toEqual([...dropped, ...finalist.slice(dropped.length, -confirming.length), ...confirming]);
  });

  test('luck alone is seldom offered as a gain', async () => {
    const dice = xoroshiro128plus(18);
    const coin = decidedBy(() => uniformInt(dice, 0, 1));
    let offered = 0;
    for (let search = 0; search < 200; search += 1)
      offered += Number((await improve(design, tweaks, gauntlet, coin)).gains.length > 0);
    // One search in 40 is expected, which is 5 of these.
    expect(offered).toBeLessThanOrEqual(12);
  });

  test('with nothing to try, nothing is fought', async () => {
    const found = await improve(design, [], gauntlet, () => Promise.reject(new Error('Fought')));
    expect(found).toMatchObject({ tried: 0, share: null, gains: [] });
  });
});
