import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CutOff, Device, FakeServer } from '@/lib/testing/sync-devices';

const design = JSON.parse(readFileSync(new URL('../../testing/frozen/design-1.json', import.meta.url), 'utf8'));
const DAY = 86_400_000;

let time = 0;
function save(device, id, name) {
  const record = { id, design: { ...design, name }, rules: 'pyramid,avro', division: null, revision: 1 };
  device.shelves.designs.set(id, { ...record, updatedAt: ++time });
}
const names = (device) => [...device.shelves.designs.values()].map((record) => record.design.name).sort();
const cutAt = (where) => (step) => {
  if (step === where) throw new CutOff();
};
async function inTurn(...devices) {
  for (const device of devices) await device.sync();
}
async function sharingMule() {
  const server = new FakeServer();
  const [laptop, phone] = [new Device(server), new Device(server)];
  save(laptop, 'm', 'Mule');
  await inTurn(laptop, phone);
  return { server, laptop, phone };
}

test('an edit replaces what it was made from, and a round with no news writes nothing', async () => {
  const { server, laptop, phone } = await sharingMule();
  save(phone, 'm', 'Mule II');
  await inTurn(phone, laptop, phone, laptop);
  expect([names(laptop), laptop.notes, server.writes]).toEqual([['Mule II'], [], 2]);
});

test('edits made apart are both kept, and both devices are told', async () => {
  const { laptop, phone } = await sharingMule();
  save(laptop, 'm', 'Slow');
  save(phone, 'm', 'Fast');
  await inTurn(phone, laptop);
  // The phone goes on before it hears of the merge, which is no second conflict.
  save(phone, 'm', 'Faster');
  await inTurn(phone, laptop);
  for (const device of [laptop, phone]) {
    expect([names(device), device.notes]).toEqual([['Faster', 'Slow (other edit)'], ['beside']]);
  }
});

test('a deletion spreads, is kept for 90 days, and still spreads after that', async () => {
  const { server, laptop, phone } = await sharingMule();
  laptop.shelves.designs.delete('m');
  await laptop.sync();
  await laptop.sync(undefined, 89 * DAY);
  expect(server.stored.items.get('designs/m').record.design.name).toBe('Mule');
  await laptop.sync(undefined, 90 * DAY);
  await phone.sync();
  expect([server.stored.items.get('designs/m').record, names(phone)]).toEqual([null, []]);
});

test('a deletion loses to an edit, and says so', async () => {
  const { laptop, phone } = await sharingMule();
  laptop.shelves.designs.delete('m');
  save(phone, 'm', 'Mule II');
  await inTurn(laptop, phone, laptop);
  expect([names(laptop), laptop.notes, phone.notes]).toEqual([['Mule II'], ['spared'], ['spared']]);
});

test('joining only adds, even to a browser that has been in another garage', async () => {
  const { server, laptop } = await sharingMule();
  save(laptop, 'x', 'Scrap');
  await laptop.sync();
  laptop.shelves.designs.delete('x');
  await laptop.sync();
  const tablet = new Device(server);
  tablet.base = { ...(await sharingMule()).laptop.base };
  save(tablet, 'x', 'Scrap');
  await inTurn(tablet, laptop);
  expect([names(tablet), names(laptop)]).toEqual(Array(2).fill(['Mule', 'Scrap']));
});

test('a lost reply makes no copy', async () => {
  const { laptop, phone } = await sharingMule();
  save(laptop, 'm', 'One');
  await expect(laptop.sync(cutAt('after push'))).rejects.toThrow(CutOff);
  save(laptop, 'm', 'Two');
  await inTurn(laptop, phone);
  expect(names(phone)).toEqual(['Two']);
});

test.each(['an older copy', 'no copy'])('a server that goes back to %s is brought up to date', async (state) => {
  const { server, laptop, phone } = await sharingMule();
  const backup = state === 'no copy' ? null : server.stored;
  save(laptop, 'm', 'Mule II');
  save(laptop, 'n', 'New');
  await laptop.sync();
  server.stored = backup;
  await inTurn(phone, laptop, phone);
  expect([names(laptop), names(phone)]).toEqual(Array(2).fill(['Mule II', 'New']));
});

test('records and shelves that this version cannot read are carried', async () => {
  const { server, laptop, phone } = await sharingMule();
  const trophy = { shelf: 'trophies', id: 't', record: { cup: 1 }, made: { z: 1 }, seen: { z: 1 } };
  server.stored.items.set('trophies/t', trophy);
  laptop.shelves.designs.set('m', { design: { version: 99 } });
  save(phone, 'm', 'Mule II');
  await inTurn(laptop, phone, laptop, laptop);
  expect([...phone.shelves.designs.values()]).toContainEqual({ design: { version: 99 } });
  expect([laptop.shelves.designs.size, server.stored.items.get('trophies/t')]).toEqual([2, trophy]);
});

test('two entries in the first release’s one slot both keep their keys', async () => {
  const { laptop, phone } = await sharingMule();
  const entered = (id, createdAt) => ({ id: 'e', name: 'Duel', createdAt, entry: { id, key: `${id}-key` } });
  laptop.shelves.events.set('e/player', entered('ada', 1));
  phone.shelves.events.set('e/player', entered('bob', 2));
  await inTurn(laptop, phone, laptop);
  expect(Object.fromEntries(laptop.shelves.events)).toEqual({
    'e/player': entered('bob', 2),
    'e/player/ada': entered('ada', 1),
  });
});

const change = fc.record({
  kind: fc.constantFrom('edit', 'edit', 'edit', 'add', 'delete', 'undo'),
  on: fc.nat(2),
  pick: fc.nat(5),
});
const exchange = fc.record({
  kind: fc.constant('sync'),
  on: fc.nat(2),
  at: fc.nat(20),
  // At that step: the connection or the page is lost, someone edits, or any tab of any device has a round.
  mishap: fc.oneof(fc.constant('cut'), change, fc.nat(2)),
});
const hosting = fc.record({ kind: fc.constantFrom('back up', 'restore') });
const history = fc.array(
  fc.oneof({ arbitrary: change, weight: 5 }, { arbitrary: exchange, weight: 6 }, { arbitrary: hosting, weight: 1 }),
  { minLength: 10, maxLength: 50, size: 'max' },
);

async function play(steps) {
  const server = new FakeServer();
  const devices = [0, 1, 2].map(() => new Device(server));
  const editOf = (record) => record.design.name.split(' ')[0];
  /** The edits that nobody has edited further or deleted. */
  const standing = new Set();
  const deletedOn = devices.map(() => []);
  let backup = null;

  const apply = ({ kind, on, pick }) => {
    const { designs } = devices[on].shelves;
    if (kind === 'undo') {
      const record = deletedOn[on].pop();
      if (record && !designs.has(record.id)) designs.set(record.id, record);
      return;
    }
    const record = kind === 'add' ? undefined : [...designs.values()][pick % designs.size];
    if (record) standing.delete(editOf(record));
    if (record && kind === 'delete') {
      designs.delete(record.id);
      deletedOn[on].push(record);
    } else {
      standing.add(`edit${time}`);
      save(devices[on], record?.id ?? `design${time}`, `edit${time}`);
    }
  };
  const sync = async ({ on, at, mishap }) => {
    let count = 0;
    const between = async () => {
      if (count++ !== at) return;
      if (mishap === 'cut') throw new CutOff();
      if (typeof mishap === 'number') await devices[mishap].sync();
      else apply(mishap);
    };
    await devices[on].sync(between).catch((error) => expect(error).toBeInstanceOf(CutOff));
  };

  apply({ kind: 'add', on: 0 });
  await inTurn(...devices);
  for (const step of steps) {
    if (step.kind === 'sync') await sync(step);
    else if (step.kind === 'back up') backup = server.stored;
    else if (step.kind === 'restore') server.stored = backup;
    else apply(step);
  }
  await inTurn(...devices, ...devices);

  for (const device of devices) expect(device.contents()).toEqual(devices[0].contents());
  expect([...devices[0].shelves.designs.values()].map(editOf)).toEqual(expect.arrayContaining([...standing]));
  const { writes } = server;
  await inTurn(...devices);
  expect(server.writes).toBe(writes);
}

test('after any edits, deletions and disconnections, three devices have equal garages and no edit is lost', async () => {
  await fc.assert(fc.asyncProperty(history, play), { seed: 20, numRuns: 100, endOnFailure: true });
}, 60_000);
