import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http';
import { waitForServer } from 'selenium-webdriver/http/util';
import { findFreePort } from 'selenium-webdriver/net/portprober';
import { WINDOW, type Driver } from './driver';
import { announcement, findProgram, type Programs } from './programs';

const START_MS = 60_000;

/** WebKitGTK's own small browser, over WebDriver. It cannot run without a screen, so it gets a virtual one. */
export async function startWebKit(programs: Programs): Promise<Driver> {
  const [xvfb, webDriver] = [findProgram(['Xvfb'], 'xvfb'), findProgram(['WebKitWebDriver'], 'webkit2gtk-driver')];
  const size = `${WINDOW.width}x${WINDOW.height}x24`;
  const screen = programs.start(xvfb, ['-displayfd', '1', '-screen', '0', size, '-nolisten', 'tcp', '-noreset']);
  const display = await announcement(screen, /^(\d+)\n/m);
  const port = await findFreePort('127.0.0.1');
  programs.start(webDriver, [`--port=${port}`], {
    DISPLAY: `:${display}`,
    GDK_BACKEND: 'x11',
    NO_AT_BRIDGE: '1',
    GIO_USE_PROXY_RESOLVER: 'dummy',
    // With no graphics card, compositing makes every step several times slower.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, START_MS);
  const session = WebDriver.createSession(new Executor(new HttpClient(address)), {});
  await session.manage().window().setRect(WINDOW);

  return {
    open: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    run: (script, argument = '') => session.executeScript(script, argument),
    click: (x, y) => session.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (keys) => session.switchTo().activeElement().sendKeys(keys),
    quit: () => session.quit(),
  };
}
