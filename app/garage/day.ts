const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });

/** Such as "5 Mar 2031", which reads the same on both sides of the Atlantic. */
export function day(time: number): string {
  return DAY.format(time);
}

export function clockTime(time: number): string {
  return new Date(time).toLocaleTimeString('en-GB', { timeStyle: 'short' });
}
