import { expect, test } from 'vitest';
import { GET as getSheet } from '@/app/api/v1/sheets/[id]/route';
import { GET as getPdf } from '@/app/v/[id]/sheet.pdf/route';
import { vehicleOf } from '@/lib/notation/input';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { createSheet } from '@/lib/server/sheets';
import { call, freshServer } from '@/lib/server/testing/setup';
import { listOf, withGuns, withLinks, withSkills } from '@/lib/testing/huge-designs';
import { pdfPages } from '@/lib/testing/sheets';
import { POST as check } from './route';

test.each([
  ['500 ammunition loads', withGuns(5, 100), withGuns(3, 167)],
  ['500 skills', withSkills(5, 100), withSkills(3, 167)],
  ['500 link members', withLinks(5, 100), withLinks(3, 167)],
  ['2,000 modifications', withGuns(1, 100, Array(20).fill('tracer')), withGuns(1, 87, Array(23).fill('tracer'))],
])('a design may have %s, and no more', async (limit, most, over) => {
  expect((await call(check, { body: { design: most } })).status).toBe(200);
  for (const body of [{ design: over }, { text: JSON.stringify(over) }]) {
    const { error } = await (await call(check, { body })).json();
    expect(error).toMatchObject({ code: 'invalid-design', message: expect.stringContaining(`at most ${limit}`) });
  }
});

test.each([10, 60])('a short stat block cannot give 100 guns %i loads each', async (count) => {
  const loads = listOf(count / 2, () => '1 normal shot and 1 HD shot').join(' and ');
  const text = `Hoarder -- Van, large power plant, 6 solid tires, driver, 100 MGs front each with ${loads}.`;
  const { error } = await (await call(check, { body: { text } })).json();
  expect(error.message).toContain('500 ammunition loads');
});

test('a sheet stored before the limits opens whole, and its PDF says what it leaves out', async () => {
  freshServer();
  const design = { ...withGuns(5, 500), name: '\u202eHoarder' };
  const { id } = await createSheet({ headers: new Headers() }, vehicleOf(design), resolveRuleset());

  expect((await (await call(getSheet, { params: { id } })).json()).report).toMatchObject({ name: 'Hoarder', design });
  const pdf = await call(getPdf, { params: { id } });
  const words = pdfPages(new Uint8Array(await pdf.arrayBuffer()))
    .join(' ')
    .replace(/\s+/g, ' ');
  expect(words.match(/Further loads left out here: 450\./g)).toHaveLength(5);
});

test('what is sent loses its control, override and blank-looking characters', async () => {
  const design = { ...withGuns(1), name: 'Kart\u202e\0', designer: '\u3164', notes: 'One\u2066\nTwo 👩\u200d🔧' };
  const { vehicles } = await (await call(check, { body: { design } })).json();
  expect(vehicles[0].design).toMatchObject({ name: 'Kart', designer: '', notes: 'One\nTwo 👩\u200d🔧' });
});
