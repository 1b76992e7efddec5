import { expect, test } from 'vitest';
import { newVehicle, newWarband } from '@/lib/games/furious-geoff/warband';
import { read } from '@/lib/server/database/access';
import { call, freshServer } from '@/lib/server/testing/setup';
import { DELETE, GET } from './[id]/route';
import { POST } from './route';

const warband = { ...newWarband(), name: `<b>Ünal's</b> Rats` };
const open = (id: string) => call(GET, { params: { id } });
const remove = (id: string, key?: string) =>
  call(DELETE, { method: 'DELETE', params: { id }, headers: key ? { Authorization: `Bearer ${key}` } : {} });
const stored = async () => JSON.stringify(await read((tables) => tables.warband.findMany()));

test('a shared warband reads back, and only its key deletes it', async () => {
  freshServer();
  const response = await call(POST, { body: warband });
  const { id, url, deleteKey } = await response.json();
  expect([response.status, url]).toEqual([201, `http://club.test/w/${id}`]);
  expect(await (await open(id)).json()).toEqual({ id, warband, createdAt: expect.any(String) });
  expect(await stored()).not.toContain(deleteKey);

  expect([(await remove(id)).status, (await remove(id, 'wrong')).status]).toEqual([401, 403]);
  expect([(await remove(id, deleteKey)).status, (await remove(id, deleteKey)).status]).toEqual([204, 204]);
  expect([(await open(id)).status, (await open('no-such-warband')).status]).toEqual([410, 404]);
  expect(await stored()).not.toContain('Rats');
});

test.each([
  [{ vehicles: [newVehicle(3)] }, 'exactly one war chief'],
  [{ vehicles: [{ ...newVehicle(1, true), armament: 'crew' }] }, 'vehicles.0.armament: '],
  [{ vehicles: [{ ...newVehicle(1, true), type: 9 }] }, 'vehicles.0.type: '],
  [{ vehicles: [null] }, 'A vehicle is an object'],
  [{ vehicles: Array(21).fill(newVehicle(1)) }, 'at most 20 vehicles'],
  [[], 'A warband is an object'],
])('the server refuses what the form would (%#)', async (body, words) => {
  freshServer();
  const response = await call(POST, { body });
  expect([response.status, (await response.json()).error.message]).toEqual([400, expect.stringContaining(words)]);
  expect(await stored()).toBe('[]');
});
