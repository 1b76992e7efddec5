import { RULES_PAGE } from '@/lib/games/furious-geoff/rules';

export const HOME = { href: RULES_PAGE, name: 'Furious Geoff' };
/** With `?id=` a warband in the garage, or `?from=` a shared one to copy. */
export const BUILDER = `${RULES_PAGE}/warband`;
/** With `?id=` a warband in the garage, or `?from=` a shared one, to bring into the game. */
export const TRACKER = `${RULES_PAGE}/game`;

export const gameWith = (savedId: string): string => `${TRACKER}?id=${encodeURIComponent(savedId)}`;
