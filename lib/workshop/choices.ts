/** What a page needs to know about the optimizer, without loading the search. */

export const LOCKS = ['body', 'chassis', 'suspension', 'plant', 'upgrades'] as const;
export type Lock = (typeof LOCKS)[number];

/** How many options a person is shown at first. */
export const BEST_FEW = 5;
