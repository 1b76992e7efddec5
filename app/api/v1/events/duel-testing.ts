import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { answerRange } from '@/lib/combat/state';
import type { SharedDuel } from '@/lib/events/duel/api';
import { call } from '@/lib/server/testing/setup';
import * as actions from './[id]/duel/actions/route';
import * as markdown from './[id]/duel/log.md/route';
import * as log from './[id]/duel/log/route';
import * as news from './[id]/duel/news/route';
import * as duel from './[id]/duel/route';
import * as undo from './[id]/duel/undo/route';
import * as finish from './[id]/finish/route';
import { bearer, TestEvent } from './testing';

const ROUTES = { duel, actions, undo, news, log, markdown, finish };

/** Four points of armor on the left are all that guard its driver. */
export const car = (parts = 'driver, RR front', armor = 'F30, R30, L4, B30, T10, U10', name = 'Car'): string =>
  `${name} -- Luxury, hvy. suspension, super power plant, 4 PR tires, ${parts}. Armor: ${armor}.`;

export interface Player {
  readonly id: string;
  readonly entryKey: string;
}

export async function codeOf(answer: Response | Promise<Response>): Promise<string> {
  const response = await answer;
  return response.ok ? `${response.status}` : `${response.status} ${(await response.json()).error.code}`;
}

/** An event's duel, driven through its routes. Dice are typed in, so that a test can choose them. */
export class TestDuel {
  /** Runs after each action that `must` takes. */
  afterAction = async (): Promise<void> => {};

  constructor(
    readonly event: Pick<TestEvent, 'id' | 'refereeKey'>,
    readonly players: readonly Player[],
  ) {}

  static async entered(entries: object[] = [{}, {}], fields: object = {}): Promise<TestDuel> {
    const event = await TestEvent.create(fields);
    const players: Player[] = [];
    for (const [nth, entry] of entries.entries()) {
      const response = await event.enter(['Ann', 'Bob'][nth] ?? `Player ${nth + 1}`, { text: car(), ...entry });
      expect(response.status).toBe(201);
      players.push(await response.json());
    }
    return new TestDuel(event, players);
  }

  /** With every vehicle at 20 mph, in the first phase. */
  static async underWay(entries?: object[]): Promise<TestDuel> {
    const table = await TestDuel.entered(entries);
    await table.start();
    await table.setOff();
    return table;
  }

  /** As the referee, unless a key is given, or null for none. */
  ask(
    route: keyof typeof ROUTES,
    options: { method?: 'GET' | 'POST' | 'DELETE'; body?: unknown; query?: string; key?: string | null } = {},
  ): Promise<Response> {
    const { body, query, key = this.event.refereeKey, method = body === undefined ? 'GET' : 'POST' } = options;
    const [params, headers] = [{ id: this.event.id }, bearer(key ?? undefined)];
    return call(ROUTES[route][method], { method, body, query, params, headers });
  }

  start(body: object = { typedDice: true }): Promise<Response> {
    return this.ask('duel', { body });
  }

  async view(key?: string | null): Promise<SharedDuel> {
    return (await this.ask('duel', { key })).json();
  }

  act(action: object, key?: string | null, fields: object = {}): Promise<Response> {
    return this.ask('actions', { key, body: { key: randomUUID(), action, ...fields } });
  }

  async must(action: object, key?: string): Promise<void> {
    expect((await (await this.act(action, key)).json()).error).toBeUndefined();
    await this.afterAction();
  }

  /** Rolls the most each time, except that a choice falls on the driver. */
  async rollAll(): Promise<void> {
    for (;;) {
      const { entry, question } = (await this.view()).vehicles.find(({ rolling }) => rolling) ?? {};
      if (!question) return;
      const driver = /(\d)\S*: (Driver|Crew)/i.exec(question.detail)?.[1];
      await this.must({ type: 'roll', entry, value: driver ? Number(driver) : answerRange(question)[1] });
    }
  }

  async setOff(): Promise<void> {
    for (const { id, entryKey } of this.players)
      await this.must({ type: 'deed', entry: id, deed: { type: 'start', speed: 20 } }, entryKey);
    await this.rollAll();
  }

  /** Everyone moves, and then the first player hits the second's left side. */
  async fire(): Promise<void> {
    for (const { entry } of (await this.view()).order) await this.must({ type: 'moved', entry });
    const [firer, target] = (await this.view()).vehicles;
    const gunner = `0/${firer?.design?.units[0]?.crew[0]?.id}`;
    const aim = { range: 2, arc: 'front', side: 'left' };
    await this.must({ type: 'shoot', entry: firer?.entry, target: target?.entry, trigger: '0/w1', gunner, aim });
    await this.rollAll();
  }

  async killSecond(): Promise<void> {
    await this.fire();
    await this.must({ type: 'end-phase' });
    await this.rollAll();
  }
}
