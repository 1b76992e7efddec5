// Installs the dependencies if any is missing or out of date. It runs before they exist, so it is plain JavaScript.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
const { dependencies, devDependencies, engines } = readJson('package.json');

// The range is Prisma's, whose install fails on any other. Each alternative is ^MAJOR.MINOR or >=MAJOR.
const [major, minor] = process.versions.node.split('.').map(Number);
const isSupported = engines.node.split(' || ').some((range) => {
  const [least, leastMinor = 0] = range.replace(/^\D+/, '').split('.').map(Number);
  return range.startsWith('^') ? major === least && minor >= leastMinor : major >= least;
});
if (!isSupported) {
  console.error(
    `Scrutineer needs Node 24 or later, 22 from 22.12, or 20 from 20.19. This is ${process.versions.node}.`,
  );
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
