import type { Copy } from '@/lib/garage/sync/copy';
import type { Remote } from '@/lib/garage/sync/round';
import { seal, unseal } from '@/lib/garage/sync/seal';
import { keysOf, type GarageKeys } from '@/lib/garage/sync/secret';
import { ApiError, callApi } from '../api';

const PATIENCE_MS = 60_000;

export const statusOf = (error: unknown): number | undefined => (error instanceof ApiError ? error.status : undefined);

/** The server's copy under one secret. It remembers what it last saw, so that asking for news is cheap. */
export class RemoteGarage {
  /** Known once the server has answered. */
  page: string | undefined;

  private readonly keys: GarageKeys;
  private last: Remote | null = null;

  constructor(readonly secret: string) {
    this.keys = keysOf(secret);
  }

  pull = async (): Promise<Remote | null> => {
    const { last } = this;
    try {
      const { sealed, version } = await this.ask({ headers: last ? { 'if-none-match': `"${last.version}"` } : {} });
      return (this.last = { ...unseal(sealed, this.keys.cipherKey), version });
    } catch (error) {
      if (statusOf(error) === 304) return last;
      if (statusOf(error) === 404) return (this.last = null);
      throw error;
    }
  };

  push = async (copy: Copy, replaces: string | null): Promise<boolean> => {
    const body = JSON.stringify({ sealed: seal(copy, this.keys.cipherKey), replaces });
    try {
      const { version } = await this.ask({ method: 'PUT', headers: { 'content-type': 'application/json' }, body });
      this.last = { ...copy, version };
      return true;
    } catch (error) {
      if (statusOf(error) === 409) return false;
      throw error;
    }
  };

  async erase(): Promise<void> {
    await this.call({ method: 'DELETE' });
  }

  private async ask(init: RequestInit): Promise<{ sealed: string; version: string }> {
    const answer = await (await this.call(init)).json().catch((cause: unknown) => {
      throw new ApiError('The server’s answer was cut off.', { cause });
    });
    this.page = answer.page;
    return answer;
  }

  private call({ headers, ...init }: RequestInit): Promise<Response> {
    return callApi(`garages/${this.keys.id}`, {
      ...init,
      headers: { ...headers, authorization: `Bearer ${this.keys.accessKey}` },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  }
}
