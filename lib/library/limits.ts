export const LIBRARY_LIMITS = {
  /** Characters on how to drive a vehicle. */
  advice: 280,
  /** Characters in a search. */
  words: 200,
  /** Listings on a page. */
  page: 24,
} as const;
