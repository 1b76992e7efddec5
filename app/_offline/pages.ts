/** The pages that open with no connection, whatever their query. Each must be static; the build checks that. */
export const OFFLINE_PAGES = [
  '/',
  '/design',
  '/check',
  '/arena',
  '/arena/replay',
  '/garage',
  '/library',
  '/rules',
  '/rules/equipment',
  '/s',
  '/play',
  '/table',
  '/table/dark-future',
  '/table/gaslands',
  '/table/furious-geoff',
  '/table/furious-geoff/warband',
  '/table/furious-geoff/game',
] as const;

/** Shown in place of any other page when the server cannot be reached. */
export const NO_CONNECTION_PAGE = '/offline';
