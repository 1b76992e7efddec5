// The build fills these in. The service worker has no `process` of its own.
declare const process: { env: { SCRUTINEER_EDITION?: string; SCRUTINEER_BASE_PATH?: string } };

/** False in the edition that `npm run export` writes for a file host. */
export const HAS_SERVER = process.env.SCRUTINEER_EDITION !== 'static';

/** The folder of its host that the static edition lives in, such as `/cars`. Empty at the root, and with a server. */
export const BASE_PATH = process.env.SCRUTINEER_BASE_PATH ?? '';

/** Why something is missing, given what it is: "Events need". */
export function withoutServer(whatNeeds: string): string {
  return `${whatNeeds} a Scrutineer server, and this site runs without one.`;
}

/**
 * Where one of our paths is found in this edition: a file host keeps each page as a folder.
 * Next's `Link` and router do this themselves, so it is for every other link and address.
 */
export function addressOf(path: string): string {
  if (HAS_SERVER) return path;
  return BASE_PATH + path.replace(/^[^?#]*/, (name) => (/(\/|\.\w+)$/.test(name) ? name : `${name}/`));
}
