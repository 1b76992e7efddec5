import { expect, test } from 'vitest';
import { cleanName, cleanText } from './clean-text';
import { defaultDesign } from './default';
import { displayName } from './queries';

test.each([
  ['a direction override', 'Kart\u202egpj.exe\u202c', 'Kartgpj.exe'],
  ['an isolate', '\u2067Kart\u2069', 'Kart'],
  ['control codes', 'Killer\0\x07Kart\x9b', 'Killer Kart'],
  ['line ends', 'Killer\r\n\u2028Kart', 'Killer Kart'],
  ['unseen marks in a Latin word', 'A\u200bl\u200di\u00adc\u2060e\ufe0f\u200e\u{e0041}', 'Alice'],
  ['blank letters', '\u3164\u2800\u115f\uffa0\u200d\ufeff', ''],
  ['half a surrogate pair', 'Kart\ud83d', 'Kart'],
])('a name loses %s', (_, name, expected) => {
  expect(cleanName(name)).toBe(expected);
});

test.each([
  ['a family', '👨\u200d👩\u200d👧'],
  ['a skin tone and a trade', '👩🏽\u200d🔧'],
  ['a heart on fire', '❤\ufe0f\u200d🔥'],
  ['a keycap', '1\ufe0f\u20e3'],
  ['the flag of Wales', '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}'],
  ['Persian', 'می\u200cخواهم'],
  ['Hindi', 'क्\u200dष'],
  ['Malayalam, which ends in a joiner', 'അവന്\u200d'],
  ['Thai', 'รถ\u200bแข่ง'],
  ['Hebrew with a direction mark', 'רכב (2)\u200f'],
  ['a variant of a Chinese character', '葛\u{e0100}'],
  ['accents, spaces and markup', 'Bu\u0308ro\u00a0Kart  <b>&"'],
])('%s is kept as it is', (_, name) => {
  expect(cleanName(name)).toBe(name);
});

test('notes keep their lines and tabs', () => {
  expect(cleanText(' One\r\n\tTwo\u202e\n')).toBe(' One\n\tTwo\n');
});

test('a stored name is shown clean, and one with nothing to see is no name', () => {
  expect(displayName({ ...defaultDesign(), name: '\u202eKart' })).toBe('Kart');
  expect(displayName({ ...defaultDesign(), name: '\u3164' })).toMatch(/^Unnamed /);
});
