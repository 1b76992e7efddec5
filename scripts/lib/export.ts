import { TEMPLATE_TITLE, templatePage } from '@/lib/games/dark-future/template';
import { PAPERS, type Paper } from '@/lib/sheet/page/page';
import { pagesToPdf } from '@/lib/sheet/pdf';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { checkFolder, fillFolder } from './export-folder';
import { sourceFingerprint } from './fingerprint';
import { announce, NEXT, runQuietly } from './run';
import { bundleStaticWorker } from './worker';

/** Next builds in `.next` whatever it is told, so this edition is built from a copy, beside the server's. */
const STAGE = '.export';
const OUTPUT = join(STAGE, 'out');
const SOURCES = ['app', 'lib', 'public', 'next.config.js', 'package.json', 'postcss.config.mjs', 'tsconfig.json'];
/** Route handlers that need a server, pages with an id in their path, and tests, so that none is found twice. */
const LEFT_OUT = /^app\/(?!stock\.svg\/)(.*\/)?route\.ts$|^app\/.*\[.*\/page\.tsx$|\.test\.tsx?$/;

/** `cars`, `/cars` and `/cars/` are the same folder. The root is the empty string. */
export function readBasePath(text: string): string {
  const names = text.split('/').filter(Boolean);
  if (!names.every((name) => /^[\w~-][\w.~-]*$/.test(name))) {
    throw new Error(
      `--base-path must be a path such as /cars, made of letters, digits and - _ . ~, and "${text}" is not.`,
    );
  }
  return names.map((name) => `/${name}`).join('');
}

function stage(): void {
  clearStage();
  mkdirSync(STAGE, { recursive: true });
  const filter = (path: string): boolean => !LEFT_OUT.test(relative('.', path).replaceAll('\\', '/'));
  for (const source of SOURCES) cpSync(source, join(STAGE, source), { recursive: true, filter });
  // Tailwind reads the real sources, since it passes over what git ignores.
  writeFileSync(join(STAGE, 'app/globals.css'), "@import '../../app/globals.css';\n");
}

/** Next's cache stays, for the next export. */
function clearStage(): void {
  for (const name of [...SOURCES, 'out']) rmSync(join(STAGE, name), { recursive: true, force: true });
}

/** These PDFs are the same for everyone, so they need no server. */
async function drawTemplates(): Promise<void> {
  for (const paper of Object.keys(PAPERS) as Paper[]) {
    const pdf = await pagesToPdf([templatePage(paper)], TEMPLATE_TITLE);
    writeFileSync(join(OUTPUT, `table/dark-future/template-${paper}.pdf`), pdf);
  }
}

export async function exportEdition(folder: string, basePath: string): Promise<void> {
  if ((folder + sep).startsWith(resolve(STAGE) + sep)) {
    throw new Error(`The export does its work in ${STAGE}. Name another folder.`);
  }
  checkFolder(folder);
  const build = createHash('sha256').update(sourceFingerprint()).update(basePath).digest('hex');
  try {
    announce('Building the static edition. This takes a minute or two.');
    stage();
    const env = { SCRUTINEER_EDITION: 'static', SCRUTINEER_BASE_PATH: basePath, NEXT_PUBLIC_BUILD: build };
    runQuietly(resolve(NEXT), ['build'], env, STAGE);
    await drawTemplates();
    bundleStaticWorker(build, OUTPUT, basePath);
    // Without it, GitHub Pages leaves out every name that starts with an underscore.
    writeFileSync(join(OUTPUT, '.nojekyll'), '');
    fillFolder(folder, OUTPUT);
  } finally {
    clearStage();
  }
  announce(`Wrote ${folder}. Upload all of it, so that its index.html is served at ${basePath}/ on your host.`);
}
