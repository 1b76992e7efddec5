import { expect, test } from 'vitest';
import { write } from '@/lib/server/database/access';
import { freshServer } from '@/lib/server/testing/setup';
import { TestEvent } from './testing';

test('names that were stored with overrides or blank letters are shown without them', async () => {
  freshServer();
  const event = await TestEvent.create({ rules: 'classic' });
  for (const player of ['Ann', 'Bo']) await event.enter(player);
  await write(async (tables) => {
    const { settings } = await tables.event.findUniqueOrThrow({ where: { id: event.id } });
    await tables.event.updateMany({ data: { settings: settings.replace('Saturday', '\u202eSaturday') } });
    await tables.entry.updateMany({ where: { player: 'Ann' }, data: { player: 'Ann\u202e' } });
    await tables.entry.updateMany({ where: { player: 'Bo' }, data: { player: '\u3164' } });
  });
  expect(await (await event.read()).json()).toMatchObject({
    name: 'Saturday',
    entries: [{ player: 'Ann' }, { player: 'Unnamed player' }],
  });
});
