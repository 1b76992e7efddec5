import { describe, expect, it } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { setting } from './paths';
import { Session } from './session';

const FRONT = 'units.0.armor.points.front.plastic';
const settled = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

describe('an editing session', () => {
  it('keeps the identity of every part that an edit leaves alone', async () => {
    const session = new Session(defaultDesign(), {});
    const [before] = session.evaluation.design.units;
    session.apply(setting(FRONT, 31));
    await settled();
    const [after] = session.evaluation.design.units;
    expect(after?.armor.points.front.plastic).toBe(31);
    expect(after?.weapons).toBe(before?.weapons);
  });

  it('gives the form the errors of fields other than the edited one, and takes them back on undo', async () => {
    const session = new Session(defaultDesign(), {});
    session.type(FRONT, setting(FRONT, 200));
    await settled();
    // 3,890 lb and 170 more points at 8 lb, against a load of 4,800.
    expect(session.errorAt('units.0.chassis')).toContain('450 lb');
    session.undo();
    await settled();
    expect(session.errorAt('units.0.chassis')).toBeUndefined();
  });

  it('refuses a malformed change with its reason, and keeps the design', async () => {
    const session = new Session(defaultDesign(), {});
    const before = session.evaluation;
    session.apply(setting(FRONT, 10_000));
    await settled();
    expect(session.evaluation).toBe(before);
    expect(session.refusal).toBe('Enter a whole number from 0 to 9,999.');
  });
});
