import type { PrintOptions } from './options';

const MOST_LETTERS = 50;

/** Only letters and digits of any script, and dashes, so that it is safe in a header and on any disk. */
export function fileStem(title: string): string {
  const words = title
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['vehicle'];
  return [...words.join('-')].slice(0, MOST_LETTERS).join('').replace(/-$/, '');
}

export function pdfFileName(title: string, view?: PrintOptions['view']): string {
  return `${fileStem(title)}${view === 'exterior' ? '-exterior' : ''}.pdf`;
}
