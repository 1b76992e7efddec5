import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { readStored, reportOn } from '@/lib/server/checking';
import { pdfResponse } from '@/lib/server/pdf';
import { freshServer } from '@/lib/server/testing/setup';
import { listOf, withGuns } from '@/lib/testing/huge-designs';
import { pdfPages, sheetOf } from '@/lib/testing/sheets';
import { MOST_DRAWINGS } from './drawing-limit';
import { inWorker, type Caller } from './pool';

const sheet = sheetOf({ ...defaultDesign(), name: 'Test Mule' });

function from(address: string, signal?: AbortSignal): Caller {
  return { headers: new Headers({ 'X-Forwarded-For': address }), signal };
}

function longPdf(caller: Caller, length: number): Promise<Uint8Array> {
  return inWorker(caller, 'sheetsPdf', { sheets: listOf(length, () => sheet), title: 'All', options: {} }, 'long');
}

test('an endless PDF holds up neither a single sheet nor another long one, and stops when its caller leaves', async () => {
  freshServer();
  const referee = new AbortController();
  // Drawing all of it would outlast the test, and it settles only when its worker has let go.
  const endless = longPdf(from('192.0.2.1', referee.signal), 100_000).catch((error: unknown) => error);

  expect(pdfPages(await longPdf(from('192.0.2.2'), 2))).toHaveLength(2);
  const single = await pdfResponse(from('192.0.2.1'), sheet, {});
  expect(pdfPages(new Uint8Array(await single.arrayBuffer()))[0]).toContain('Test Mule');

  referee.abort();
  expect(await endless).toMatchObject({ message: 'The request was cancelled.' });
});

test('a client with too many drawings in hand is refused, and no other is', async () => {
  freshServer();
  const inHand = listOf(MOST_DRAWINGS, () => pdfResponse(from('192.0.2.1'), sheet, {}));
  await expect(pdfResponse(from('192.0.2.1'), sheet, {})).rejects.toMatchObject({ code: 'busy', status: 503 });
  expect((await pdfResponse(from('192.0.2.2'), sheet, {})).status).toBe(200);
  await Promise.all(inHand);
  expect((await pdfResponse(from('192.0.2.1'), sheet, {})).status).toBe(200);
});

test('a long stored design comes back whole, and its page’s report lacks only the ledger', async () => {
  freshServer();
  const design = withGuns(6, 500);
  const vehicle = await readStored({ design: JSON.stringify(design), reading: null });
  expect(vehicle.design).toEqual(design);
  const whole = await reportOn(from('192.0.2.1'), vehicle, sheet.ruleset);
  expect(whole.ledger.length).toBeGreaterThan(3000);
  expect(await reportOn(from('192.0.2.1'), vehicle, sheet.ruleset, 'pageReport')).toEqual({ ...whole, ledger: [] });
});
