import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { pdfPages, sheetOf } from '@/lib/testing/sheets';
import { pageMarkup } from '../page/markup';
import type { RecordSheet } from '../pages';
import { previewPage } from '../preview';
import { sheetsToPdf } from '.';
import { asOutlines } from './outlines';

const named = (name: string): RecordSheet => sheetOf({ ...defaultDesign(), name });
const unspaced = (text = ''): string => text.replace(/\s/g, '');

test.each([
  ['Žluťoučký Bête Ñandú Việt', 'Žluťoučký Bête Ñandú Việt'],
  ['Cafe\u0301', 'Café'],
  ['Κεραυνός Жигули', 'Κεραυνός Жигули'],
  ['0123456789'.repeat(12), '0123456789'.repeat(12)],
  ['Red 車, ก and 🚗\ufe0f', 'Red 車, \ufffd and \ufffd'],
])('the name %s is real text', async (name, printed) => {
  const [page] = pdfPages(await sheetsToPdf([named(name)], name));
  expect(unspaced(page)).toContain(unspaced(printed));
});

test('many sheets make one PDF, each with its own note', async () => {
  const sheets = [named('First'), { ...named('Second'), player: 'Ada', refereeNote: 'Admitted 3 lb over.' }];
  const pdf = await sheetsToPdf(sheets, 'Entries', { paper: 'a4' });
  const [first, second, ...others] = pdfPages(pdf);
  expect(others).toEqual([]);
  expect(first).not.toContain('REFEREE');
  expect(second).toMatch(/Second[^]*Player: Ada[^]*Admitted 3 lb over\./);
  expect(pdf.toString('latin1')).toContain('/MediaBox [0 0 595.28 841.89]');
});

test('the preview has no text and no address, so that drawing it needs no font', () => {
  const markup = pageMarkup(previewPage(named('車 🚗 https://example.org')), asOutlines);
  expect(markup).not.toMatch(/<text|<image|example|[^ -~]/);
});
