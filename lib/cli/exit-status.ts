export const EXIT = {
  ok: 0,
  /** Some vehicle is illegal or incomplete. */
  notLegal: 1,
  /** A file could not be read, or the call was wrong. */
  failed: 2,
} as const;
