import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Index } from 'selenium-webdriver/bidi';
import { WINDOW, type Driver } from './driver';
import { announcement, findProgram, type Programs } from './programs';

// Its published types name an export that the module does not have.
const Connection: typeof Index = createRequire(__filename)('selenium-webdriver/bidi');

/** With no proxy and no name look-ups, it can call none of its maker's services. */
const PREFERENCES = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n';

type Reply<Result> = { type: 'success'; result: Result } | { type: 'error'; message: string };
type Evaluated = { result: { value?: string } } | { exceptionDetails: { text: string } };

/** The installed Firefox, over WebDriver BiDi, which needs no geckodriver. */
export async function startFirefox(programs: Programs): Promise<Driver> {
  const program = findProgram(['firefox-esr', 'firefox'], 'firefox-esr');
  const profile = join(programs.home, 'profile');
  mkdirSync(profile);
  writeFileSync(join(profile, 'user.js'), PREFERENCES);
  const firefox = programs.start(program, ['--headless', '--profile', profile, '--remote-debugging-port=0']);
  const connection = new Connection(`${await announcement(firefox, /BiDi listening on (\S+)\n/)}/session`);

  async function send<Result = void>(method: string, params = {}): Promise<Result> {
    const reply = (await connection.send({ method, params })) as Reply<Result>;
    if (reply.type === 'error') throw new Error(`Firefox refused ${method}: ${reply.message}`);
    return reply.result;
  }

  await send('session.new', { capabilities: { alwaysMatch: { unhandledPromptBehavior: 'accept' } } });
  const { context } = await send<{ context: string }>('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: WINDOW });
  const perform = (type: 'pointer' | 'key', actions: object[]): Promise<void> =>
    send('input.performActions', { context, actions: [{ type, id: type, actions }] });

  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    async run(script, argument = '') {
      const expression = `Promise.resolve((${script})(${JSON.stringify(argument)})).then(JSON.stringify)`;
      const ran = await send<Evaluated>('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if ('exceptionDetails' in ran) throw new Error(ran.exceptionDetails.text);
      return JSON.parse(ran.result.value ?? 'null');
    },
    click: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (keys) =>
      perform(
        'key',
        [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    print: async () => Buffer.from((await send<{ data: string }>('browsingContext.print', { context })).data, 'base64'),
    quit: () => send('browser.close'),
  };
}
