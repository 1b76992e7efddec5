/** Figures as people write them. */

export function number(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  const [whole = '', fraction] = String(Math.round(value * 100) / 100).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}

export function dollars(value: number): string {
  const digits = number(Math.abs(value)).replace(/\.\d$/, '$&0');
  return `${value < 0 ? '-' : ''}$${digits}`;
}

export function pounds(value: number): string {
  return `${number(value)} lb`;
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${number(count)} ${count === 1 ? noun : many}`;
}

export function signed(value: number, format: (value: number) => string = number): string {
  return (value < 0 ? '-' : '+') + format(Math.abs(value));
}

export function percent(share: number): string {
  return `${number(share * 100)}%`;
}

/** "a, b and c" */
export function listed(words: readonly string[], joint = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joint} ${words.at(-1)}`;
}

/** Mends "a Extra-Heavy Trike", where a sentence was written before its part was known. */
export function withArticles(text: string): string {
  return /[Aa] [AEIOU]/.test(text) ? text.replace(/\b([Aa]) (?=[AEI]|O(?!ne)|Und)/g, '$1n ') : text;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
