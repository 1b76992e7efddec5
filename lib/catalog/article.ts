/** "A" or "an" goes by a name's first sound, not its first letter. */

const VOWEL = /^(?!one\b|uni|us[eu]|uti|eu)[aeiou]/i;
/** Letters that are said one by one, as in "X-Ray" and "NBC". "HARM" and "HESH" are said as words. */
const LETTER = /^[FHLMNRSX](?![a-z]|[AEIOU][A-Z])/;
const NUMBER = /^(8|1[18](?!\d))/;

/** "a Sedan", "an X-Ray Laser" */
export function an(name: string): string {
  return `${VOWEL.test(name) || LETTER.test(name) || NUMBER.test(name) ? 'an' : 'a'} ${name}`;
}

/** The same, to open a sentence. */
export function An(name: string): string {
  return `A${an(name).slice(1)}`;
}
