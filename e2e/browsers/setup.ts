import { startServer } from '../support/server';

/** Returns the step that Playwright runs after the last test. */
export default async function serve(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.E2E_BASE_URL) return undefined;

  const server = await startServer();
  process.env.E2E_BASE_URL = server.url;
  return async () => void (await server.stop());
}
