import { expect, test } from 'vitest';
import { upToDate } from './faults';

test('an admission that the first release kept as a sentence outlasts a corrected article', () => {
  const excuse = { rule: 'weapon-side', part: 'units/0/weapons/x-ray-laser', excess: 0 };
  const fault = { ...excuse, message: 'A corner mount takes dropped weapons only, not an X-Ray Laser.' };
  const admission = { note: '', excused: ['A corner mount takes dropped weapons only, not a X-Ray Laser.'] };
  expect(upToDate(admission, [fault])).toEqual({ note: '', faults: [excuse], excused: [] });
});
