/** SVG files that hold several pictures, for a page to refer to with `use`. They take its fonts. */
import { place } from '../blocks';
import { pageMarkup, piecesMarkup } from './markup';
import type { Page } from './page';
import { line } from './type';

/** One of these would make the whole file unreadable. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function svgFile(markup: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg">${markup.replace(NOT_XML, '\ufffd')}</svg>`;
}

/** Every page as an inner `svg`. `#first` is the first page, which says so if there are others. */
export function pagesFile(pages: readonly Page[]): string {
  const [first] = pages;
  const all = pages.map((page, index) => `<g id="page-${index + 1}">${pageMarkup(page)}</g>`);
  const words = line(`This is the first page alone. The sheet’s PDF has all ${pages.length}.`, 9);
  const note = first && pages.length > 1 ? piecesMarkup(place(words, 28, 14), first.palette) : '';
  return svgFile(`<defs>${all.join('')}</defs><g id="first"><use href="#page-1"/>${note}</g>`);
}
