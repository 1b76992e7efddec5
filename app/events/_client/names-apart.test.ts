import { expect, test } from 'vitest';
import { withNamesApart } from './names-apart';

const PLAYERS = ['דוד', 'דוד (2)', 'ليلى', 'Ann'].map((player) => ({ player }));

test('each right-to-left name is isolated whole, also where it begins with another', () => {
  expect(withNamesApart('Waiting for ليلى, דוד (2), דוד and Ann.', PLAYERS)).toBe(
    'Waiting for \u2067ليلى\u2069, \u2067דוד (2)\u2069, \u2067דוד\u2069 and Ann.',
  );
});
