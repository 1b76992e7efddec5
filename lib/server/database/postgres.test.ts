import { freshPostgresServer } from '@/lib/server/testing/postgres';
import { insertSheet, sheetIds, UNAVAILABLE } from '@/lib/server/testing/rows';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkDatabase, write } from './access';
import { migratePostgres } from './postgres-migrate';

/** Puts a cable between the app and the test cluster. */
async function pluggedIn(url: string): Promise<{ unplug(): void; plug(): void; greetings: Buffer[] }> {
  const address = new URL(url);
  const port = Number(address.port);
  const sockets: Socket[] = [];
  const greetings: Buffer[] = [];
  let plugged = true;
  const relay = createServer((near) => {
    if (!plugged) return void near.destroy();
    const far = connect(port, address.hostname);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => socket.destroy()));
    near.once('data', (greeting: Buffer) => greetings.push(greeting));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, address.hostname), 'listening');
  onTestFinished(() => void relay.close());
  address.port = String((relay.address() as AddressInfo).port);
  vi.stubEnv('DATABASE_URL', address.href);
  return {
    greetings,
    plug: () => void (plugged = true),
    unplug() {
      plugged = false;
      for (const socket of sockets.splice(0)) socket.destroy();
    },
  };
}

test('a server lost in the middle of a write keeps none of it, and is found again', async () => {
  const cable = await pluggedIn((await freshPostgresServer()).database.url);
  await write(insertSheet('before'));
  const cutOff = write(async (tables) => {
    await insertSheet('cut off')(tables);
    cable.unplug();
  });
  await expect(cutOff).rejects.toMatchObject(UNAVAILABLE);
  await expect(checkDatabase()).rejects.toMatchObject(UNAVAILABLE);
  await expect(write(insertSheet('during'))).rejects.toMatchObject(UNAVAILABLE);

  cable.plug();
  await write(insertSheet('later'));
  expect(await sheetIds()).toEqual(['before', 'later']);
});

test('a locked table refuses more writes than there are connections, while reads go on', async () => {
  const { otherProgram } = await freshPostgresServer();
  await checkDatabase();
  await otherProgram.query('BEGIN; LOCK "Sheet" IN EXCLUSIVE MODE');
  const writes = Array.from({ length: 30 }, (_, index) => write(insertSheet(`during ${index}`)));
  const refusals = writes.map((during) => expect(during).rejects.toMatchObject(UNAVAILABLE));
  expect(await sheetIds()).toEqual([]);
  await Promise.all(refusals);

  await otherProgram.query('ROLLBACK');
  await write(insertSheet('after'));
  expect(await sheetIds()).toEqual(['after']);
});

test('a read that waits in vain is refused, and reading works again once the table is free', async () => {
  const { otherProgram } = await freshPostgresServer();
  await write(insertSheet('before'));
  await otherProgram.query('BEGIN; LOCK "Sheet"');
  await expect(sheetIds()).rejects.toMatchObject(UNAVAILABLE);

  await otherProgram.query('ROLLBACK');
  await expect.poll(sheetIds, { timeout: 30_000 }).toEqual(['before']);
});

test('a write that finds the disk full as it commits is refused', async () => {
  const { otherProgram } = await freshPostgresServer();
  await checkDatabase();
  await otherProgram.query(`
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON "Sheet" INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_room()`);
  await expect(write(insertSheet('during'))).rejects.toMatchObject(UNAVAILABLE);

  await otherProgram.query('DROP TRIGGER no_room ON "Sheet"');
  await write(insertSheet('after'));
  expect(await sheetIds()).toEqual(['after']);
});

test('migrations are applied once and all or none, and a newer database is refused', async () => {
  const { database, otherProgram } = await freshPostgresServer();
  const cars = { name: '1_cars', sql: "CREATE TABLE cars (name TEXT); INSERT INTO cars VALUES ('Kart');" };
  const more = { name: '2_more', sql: "INSERT INTO cars VALUES ('Mule');" };
  await migratePostgres(database, [cars]);
  await expect(migratePostgres(database, [cars, more, { name: '3', sql: 'DROP TABLE boats' }])).rejects.toThrow(
    'boats',
  );
  await expect(migratePostgres(database, [])).rejects.toThrow('newer Scrutineer');
  expect((await otherProgram.query('SELECT name FROM cars')).rows).toEqual([{ name: 'Kart' }]);
});

test('no start-up parameter is sent that PgBouncer refuses', async () => {
  const { greetings } = await pluggedIn((await freshPostgresServer()).database.url);
  await write(insertSheet('pooled'));
  // After its length and version, a start-up message has names and values, each ended by a zero byte.
  const words = greetings.map((greeting) => greeting.toString('utf8', 8).split('\0'));
  const names = words.flatMap((own) => own.filter((word, index) => word && index % 2 === 0));
  expect(new Set(names)).toEqual(new Set(['user', 'database', 'client_encoding']));
});
