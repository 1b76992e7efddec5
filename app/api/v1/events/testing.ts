import { call } from '@/lib/server/testing/setup';
import { kart } from '@/lib/server/testing/stat-blocks';
import * as entryRoute from './[id]/entries/[entryId]/route';
import { POST as postEntry } from './[id]/entries/route';
import { GET as getEvent, PATCH as patchEvent } from './[id]/route';
import { POST as postEvent } from './route';

type Headers = Record<string, string>;

export const bearer = (key?: string): Headers => (key ? { Authorization: `Bearer ${key}` } : {});

/** An event, driven through its routes. */
export class TestEvent {
  private constructor(
    readonly id: string,
    readonly refereeKey: string,
  ) {}

  static async create(fields: object = {}): Promise<TestEvent> {
    const { id, refereeKey } = await (await call(postEvent, { body: { name: 'Saturday', ...fields } })).json();
    return new TestEvent(id, refereeKey);
  }

  enter(player: string, fields: object = {}, headers: Headers = {}): Promise<Response> {
    const body = { player, text: kart(), firepower: 'weapons', ...fields };
    return call(postEntry, { params: { id: this.id }, body, headers });
  }

  read(key?: string, headers: Headers = {}): Promise<Response> {
    return call(getEvent, { params: { id: this.id }, headers: { ...bearer(key), ...headers } });
  }

  /** Calls an entry's own route, as the referee unless another key is given. */
  entry(
    method: 'GET' | 'PUT' | 'PATCH' | 'DELETE',
    entryId: string,
    body?: object,
    key = this.refereeKey,
  ): Promise<Response> {
    return call(entryRoute[method], { method, params: { id: this.id, entryId }, body, headers: bearer(key) });
  }

  change(body: object): Promise<Response> {
    return call(patchEvent, { method: 'PATCH', params: { id: this.id }, body, headers: bearer(this.refereeKey) });
  }
}
