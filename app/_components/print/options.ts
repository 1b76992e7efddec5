import { DEFAULT_PRINT_OPTIONS, printOptionsSchema, type PrintOptions } from '@/lib/sheet/options';

const KEY = 'scrutineer:print';
/** The languages of places where Letter is the usual paper. */
const LETTER_LOCALES = /^en$|-(US|CA|MX|PH|CL|CO)$/;

export function queryOf(options: PrintOptions): URLSearchParams {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/** The paper and colour last chosen in this browser, for a plain record sheet. */
export function rememberedOptions(): PrintOptions {
  const paper = LETTER_LOCALES.test(navigator.language) ? 'letter' : 'a4';
  try {
    return printOptionsSchema.parse({ paper, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') });
  } catch {
    return { ...DEFAULT_PRINT_OPTIONS, paper };
  }
}

export function rememberOptions({ paper, colour }: PrintOptions): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ paper, colour }));
  } catch {
    // Only a convenience is lost.
  }
}
