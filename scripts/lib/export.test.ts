import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readBasePath } from './export';
import { checkFolder, fillFolder } from './export-folder';
import { runQuietly } from './run';

function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-export-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');

test('a base path is read with or without its slashes', () => {
  expect(['cars', '/cars/', '/club/cars', '/', ''].map(readBasePath)).toEqual(['/cars', '/cars', '/club/cars', '', '']);
  for (const text of ['https://example.org/cars', '/my cars', '/../cars', '/cars?x']) {
    expect(() => readBasePath(text)).toThrow(`"${text}" is not`);
  }
});

test('a file, and a folder of somebody’s files, are refused', () => {
  const folder = folderOf({ 'index.html': 'mine' });
  expect(() => fillFolder(folder, folderOf({ 'index.html': 'new' }))).toThrow('holds files that no export wrote');
  expect(() => checkFolder(join(folder, 'index.html'))).toThrow('is a file');
  expect(read(folder, 'index.html')).toBe('mine');
});

test('a later export replaces the earlier one, and keeps what was added', () => {
  const folder = folderOf({ '.git/HEAD': 'main' });
  fillFolder(folder, folderOf({ 'index.html': 'old', 'old/one.js': '' }));
  writeFileSync(join(folder, 'CNAME'), 'mine');
  fillFolder(folder, folderOf({ 'index.html': 'new' }));
  expect(['index.html', 'CNAME', '.git/HEAD'].map((name) => read(folder, name))).toEqual(['new', 'mine', 'main']);
  expect(existsSync(join(folder, 'old'))).toBe(false);

  expect(() => fillFolder(folder, folderOf({ 'index.html': 'newer', CNAME: '' }))).toThrow('Nothing was changed');
  expect(['index.html', 'CNAME'].map((name) => read(folder, name))).toEqual(['new', 'mine']);
});

test('a quiet step that fails shows all that it printed', () => {
  const folder = folderOf({ 'step.js': 'console.log("table"); console.error("cause"); process.exitCode = 1;' });
  expect(() => runQuietly(join(folder, 'step.js'), [])).toThrow(/table\s+cause\s+The build failed/);
});
