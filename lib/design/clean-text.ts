const LINE_END = /\r\n|[\r\v\f\u0085\u2028\u2029]/g;
/** Control codes, halves of surrogate pairs, and the braille and Hangul letters that are drawn as a gap. */
const GAPS = /(?:(?![\n\t])[\p{Cc}\p{Cs}\u2800\u3164\uffa0])+/gu;
const UNSEEN = String.raw`[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]`;

/** A letter or mark of a script that is spelt with joiners or unseen word breaks, as Persian, Hindi and Thai are. */
const JOINING = String.raw`(?:(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\u0300-\u036f]|${UNSEEN})[\p{L}\p{M}])`;
const RIGHT_TO_LEFT = /(?!\u061c)[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const DIRECTION_MARK = /[\u061c\u200e\u200f]/;

/** Where an unseen character is part of the spelling. */
const SPELLING = [
  String.raw`(?<=${JOINING})[\u034f\u180e\u200b-\u200d]{1,2}`,
  String.raw`[\u200c\u200d](?=${JOINING})`,
  String.raw`(?<=\p{ExtPict}[\ufe0f\p{EMod}]?)\u200d(?=\p{ExtPict})`,
  String.raw`(?<=[\p{ExtPict}\p{S}]|${JOINING})\p{VS}`,
  String.raw`\ufe0f(?=\u20e3)`,
  // The flags of England, Scotland and Wales.
  String.raw`(?<=\u{1f3f4})[\u{e0030}-\u{e007a}]{3,7}\u{e007f}`,
];
const SPELLING_OR_UNSEEN = new RegExp(`(?=${UNSEEN})(?:(${SPELLING.join('|')})|.)`, 'gu');

/**
 * Text without control codes, direction overrides or blank-looking characters, which can hide a name, pass it off as
 * another or reorder what stands around it. All else is kept, line ends and tabs included.
 */
export function cleanText(text: string): string {
  const mixesDirections = RIGHT_TO_LEFT.test(text);
  return text
    .replace(LINE_END, '\n')
    .replace(GAPS, ' ')
    .replace(SPELLING_OR_UNSEEN, (found, spelling?: string) =>
      spelling || (mixesDirections && DIRECTION_MARK.test(found)) ? found : '',
    );
}

/** `cleanText` on one line. A name with nothing to see comes out empty. */
export function cleanName(name: string): string {
  return cleanText(name)
    .replace(/[\n\t]+/g, ' ')
    .trim();
}
