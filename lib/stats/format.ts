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

export function signed(value: number, format: (value: number) => string = number): string {
  return (value < 0 ? '-' : '+') + format(Math.abs(value));
}

export function percent(share: number): string {
  return `${number(share * 100)}%`;
}
