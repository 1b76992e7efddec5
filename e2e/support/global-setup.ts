import { ensureChromium } from './chromium';
import { startServer } from './server';

/** Returns the step that Playwright runs after the last test. */
export default async function globalSetup(): Promise<(() => Promise<void>) | undefined> {
  ensureChromium();
  if (process.env.E2E_BASE_URL) return undefined;

  const server = await startServer();
  process.env.E2E_BASE_URL = server.url;
  return async () => void (await server.stop());
}
