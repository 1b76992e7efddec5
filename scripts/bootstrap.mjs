// Installs the dependencies if any is missing or out of date. It runs before they exist, so it is plain JavaScript.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
const { dependencies, devDependencies, engines } = readJson('package.json');

const oldestNode = engines.node.replace('>=', '');
if (process.versions.node.localeCompare(oldestNode, 'en', { numeric: true }) < 0) {
  console.error(`Scrutineer needs Node ${oldestNode} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const { packages: locked } = readJson('package-lock.json');
const isInstalled = (name) =>
  readJson(`node_modules/${name}/package.json`).version === locked[`node_modules/${name}`].version;

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing dependencies. This takes a minute or two, once.');
  const command = existsSync('node_modules') ? 'install --no-save' : 'ci';
  try {
    execSync(`npm ${command} --include=dev --no-audit --no-fund`, { stdio: 'inherit' });
  } catch {
    console.error('The dependencies could not be installed. The messages from npm above say why.');
    process.exit(1);
  }
}
