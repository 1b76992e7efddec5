import { expect, test } from 'vitest';
import { freshServer } from '@/lib/server/testing/setup';
import { car, TestDuel } from './duel-testing';

const FRONT = { unit: 0, side: 'front' };
const RAM = { type: 'ram', kind: 'head-on', contact: FRONT, targetContact: FRONT };

/** Plays fire, a ram, a kill and an undo against Bob. Gives all that the others were told, and all that he was. */
async function overheard(bobsCar: string): Promise<{ byOthers: string[]; byBob: string }> {
  freshServer();
  const table = await TestDuel.entered([{}, { text: bobsCar }, {}]);
  const { event, players } = table;
  const [ann, bob, third] = players;
  const heard: string[] = [];
  const hear = async (answer: Promise<Response>) => heard.push(await (await answer).text());
  const pries = [
    { type: 'moved', entry: bob.id },
    { type: 'roll', entry: bob.id },
    { type: 'deed', entry: bob.id, deed: { type: 'fire', weapon: '0/w1', ahead: false } },
    { type: 'kill', entry: bob.id, kind: 'mobility', scored: false },
    { ...RAM, entry: ann.id, target: bob.id, targetContact: { unit: 1, side: 'front' } },
    { type: 'shoot', entry: ann.id, target: bob.id, trigger: 'none', aim: { range: 1, arc: 'front', side: 'left' } },
  ];
  table.afterAction = async () => {
    for (const key of [ann.entryKey, null]) {
      for (const route of ['duel', 'news', 'log', 'markdown']) await hear(table.ask(route, { key }));
      for (const action of pries) await hear(table.act(action, key));
      await hear(event.entry('GET', bob.id, undefined, key ?? ''));
    }
  };
  // The answers to the opponents' own actions are heard too.
  const act = table.act.bind(table);
  table.act = async (action, key, fields) => {
    const own = key === undefined && ['moved', 'roll', 'shoot', 'ram'].includes(action.type);
    const player = own ? [ann, third].find(({ id }) => id === action.entry) : undefined;
    const response = await act(action, player?.entryKey ?? key, fields);
    if (player) heard.push(await response.clone().text());
    return response;
  };

  await table.start();
  await table.setOff();
  await table.must({ ...RAM, entry: third.id, target: bob.id });
  await table.rollAll();
  await table.killSecond();
  for (const kind of ['mobility', 'firepower']) await table.must({ type: 'kill', entry: bob.id, kind, scored: true });
  await table.ask('undo', { body: { revision: (await table.view()).revision } });
  await table.ask('finish', { method: 'POST' });
  await table.afterAction();
  const { scoreboard, ...rest } = await (await event.read()).json();
  heard.push(JSON.stringify([scoreboard, rest]));

  expect(heard.join()).not.toMatch(new RegExp(`${bob.entryKey}|${event.refereeKey}`));
  const ids = new RegExp([event, ...players].map(({ id }) => id).join('|'), 'g');
  const byBob = await (await table.ask('news', { key: bob.entryKey })).text();
  return { byOthers: heard.map((text) => text.replace(ids, 'ID')), byBob };
}

test('no answer to an opponent or a spectator holds another’s secrets', { timeout: 120_000 }, async () => {
  const one = await overheard(
    car('driver w/hi-res computer, MG back, oil jet back', 'F57, R19, L4, B21, T2, U3', 'Zyzzyva'),
  );
  const all = one.byOthers.join('\n');
  for (const open of [
    'Rams Bob',
    'Fires at Bob',
    'a hit for 12',
    'Mobility kill',
    'takes back',
    'wrong-key',
    'not-now',
  ])
    expect(all).toContain(open);
  // The ram's three dice leave 39 of the 57 points in front.
  for (const secret of [/Zyzzyva/, /hi-res/, /oil.jet/i, /"plastic":57/, /39 left/, /driver[^"]*killed/i]) {
    expect(one.byBob).toMatch(secret);
    expect(all).not.toMatch(secret);
  }

  // Whatever a search might miss: with other armor and equipment inside, not one answer differs.
  const other = await overheard(car('driver, RL back', 'F41, R33, L5, B17, T6, U1', 'Quokka'));
  expect(other.byOthers).toEqual(one.byOthers);
});
