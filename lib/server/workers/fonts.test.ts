import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { sheetsToPdf } from '@/lib/sheet/pdf';
import { sheetOf } from '@/lib/testing/sheets';
import { previewPicture } from './preview-picture';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, readFileSync: vi.fn(fs.readFileSync) };
});

async function filesReadFor(name: string): Promise<string[]> {
  const sheet = sheetOf({ ...defaultDesign(), name });
  vi.mocked(readFileSync).mockClear();
  await sheetsToPdf([sheet], name);
  await previewPicture(sheet);
  return vi.mocked(readFileSync).mock.calls.flatMap(([path]) => /noto-sans-\w+/.exec(String(path)) ?? []);
}

test('a thread reads a font only when a letter needs it, and once', async () => {
  expect(await filesReadFor('Bête Κεραυνός Жигули ★ 🚗')).toEqual([]);
  expect(await filesReadFor('רכב')).toEqual(['noto-sans-hebrew']);
  // The index, and the one file that has this letter.
  expect(await filesReadFor('차 רכב')).toEqual(['noto-sans-kr', 'noto-sans-kr']);
});
