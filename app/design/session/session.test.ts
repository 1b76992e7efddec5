import { describe, expect, it, vi } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { edit } from '@/lib/design/edits';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import fc from 'fast-check';
import { placeOf } from './anchors';
import { startHistory, stepsOf } from './history';
import { setting } from './paths';
import { errorsIn, resolverFor } from './resolver';
import { Session } from './session';

const FRONT = 'units.0.armor.points.front.plastic';
const validated = () => new Promise((resolve) => setTimeout(resolve, 5));
const open = (design = defaultDesign()) => new Session(startHistory(evaluate(design, resolveRuleset({}))));

describe('an editing session', () => {
  it('follows the form, and keeps the identity of every part that an edit leaves alone', () => {
    const session = open();
    const [before] = session.evaluation.design.units;
    session.form.setValue(FRONT, 31);
    const [after] = session.evaluation.design.units;
    expect(after?.armor.points.front.plastic).toBe(31);
    expect(after?.weapons).toBe(before?.weapons);
    session.undo();
    expect(session.form.getValues(FRONT)).toBe(30);
  });

  it('records nothing when it validates', async () => {
    const session = open();
    const { history } = session;
    await session.form.trigger();
    expect(session.history).toBe(history);
  });

  it('gives the form the errors of fields other than the edited one, and takes them back on undo', async () => {
    const session = open();
    session.type(FRONT, setting(FRONT, 200));
    await validated();
    // 3,890 lb and 170 more points at 8 lb, against a load of 4,800.
    expect(session.form.getFieldState('units.0.chassis').error?.message).toContain('450 lb');
    expect(session.remarks[0]?.message).toContain('450 lb');
    session.undo();
    await validated();
    expect(session.remarks).toEqual([]);
  });

  it('undoes the keystrokes of one field together', () => {
    const session = open();
    for (const points of [4, 45]) session.type(FRONT, setting(FRONT, points));
    session.apply(setting('weighGear', true));
    expect(session.history.past).toHaveLength(2);
  });

  it('leaves no step for typing that ends where it began, and spares the step before it', () => {
    const session = open();
    session.apply(setting('weighGear', true));
    for (const points of [1, 12, 30]) session.type(FRONT, setting(FRONT, points));
    expect(session.history.past).toHaveLength(1);
    session.type(FRONT, setting(FRONT, 31));
    session.undo();
    expect(session.evaluation.design.weighGear).toBe(true);
    expect(session.form.getValues(FRONT)).toBe(30);
  });

  it('keeps Redo through a refused number, however slowly it is typed', () => {
    const session = open();
    session.apply(setting('weighGear', true));
    session.undo();
    const clock = vi.spyOn(Date, 'now');
    [1, 12, 30].forEach((points, key) => {
      clock.mockReturnValue(key * 60_000);
      session.type(FRONT, setting(FRONT, points), key > 0);
    });
    clock.mockRestore();
    expect(session.history.past).toEqual([]);
    session.redo();
    expect(session.evaluation.design.weighGear).toBe(true);
  });

  it('makes one step of a typed budget, none of a refused one, and one of each choice', () => {
    const session = open();
    const enter = (...divisions) => divisions.forEach((division, key) => session.setRules({ division }, key > 0));
    enter(10);
    enter(15);
    enter(2, 20, 200, 2000, 15);
    enter(1, 12, 125);
    expect(stepsOf(session.history).map(({ ruleset }) => ruleset.division)).toEqual([null, 10, 15, 125]);
  });

  it('tells late listeners of an edit once, after the others', async () => {
    const session = open();
    const told = [];
    session.subscribe(() => told.push('totals'));
    session.subscribeLate(() => told.push('prices'));
    session.type(FRONT, setting(FRONT, 31));
    expect(told).toEqual(['totals']);
    await validated();
    expect(told).toEqual(['totals', 'prices']);
  });

  it('drops a field that the next design lacks', () => {
    const session = open(edit(defaultDesign(), setting('doubts', [{ text: 'a gizmo' }])));
    session.replace(defaultDesign());
    expect(session.evaluation.design).toStrictEqual(defaultDesign());
  });

  it('refuses a malformed change with its reason, and keeps the design', () => {
    const session = open();
    const before = session.evaluation;
    session.apply(setting(FRONT, 10_000));
    expect(session.evaluation).toBe(before);
    expect(session.form.getValues(FRONT)).toBe(30);
    expect(session.refusal).toBe('Enter a whole number from 0 to 9,999.');
  });
});

it('the resolver gives every error of the rules, at its place', async () => {
  const lines = (remarks) => remarks.map(({ path, message }) => `${path.join('.')} ${message}`).sort();
  await fc.assert(
    fc.asyncProperty(arbitraryDesign, arbitraryRuleset, async (design, ruleset) => {
      const { errors } = await resolverFor(ruleset)(design, undefined, { fields: {}, criteriaMode: 'all' });
      const found = evaluate(design, ruleset).findings.filter(({ severity }) => severity === 'error');
      expect(lines(errorsIn(errors))).toEqual(lines(found.map((finding) => ({ ...finding, path: placeOf(finding) }))));
    }),
    { seed: 15, numRuns: 150 },
  );
});
