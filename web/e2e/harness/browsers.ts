// The Firefox and the WebKit that are installed, behind the little that a visitor needs of a browser.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { userInfo } from 'node:os';
import { launch } from 'puppeteer-core';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram } from './programs';

export interface Browser {
  goto(url: string): Promise<unknown>;
  /** `script` is sent as text, so it may use nothing from around it. */
  run<A, R>(script: (argument: A) => R, argument: A): Promise<R>;
  click(x: number, y: number): Promise<void>;
  type(text: string): Promise<void>;
  close(): Promise<void>;
}

/** How long a browser may take to start. */
const PATIENCE = 60_000;

export const overWebDriver = (driver: WebDriver, close = () => driver.quit()): Browser => ({
  goto: (url) => driver.get(url),
  run: (script, argument) => driver.executeScript(script, argument),
  click: (x, y) =>
    driver
      .actions()
      .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
      .click()
      .perform(),
  type: (text) => driver.actions().sendKeys(text).perform(),
  close,
});

/** As root, Firefox refuses to start if one of these names another user's file, as `HOME` does in GitHub's containers. */
const firefoxEnvironment = (): NodeJS.ProcessEnv =>
  process.getuid?.() === 0
    ? { ...process.env, HOME: userInfo().homedir, XAUTHORITY: undefined, XDG_RUNTIME_DIR: undefined }
    : process.env;

/** Over WebDriver BiDi, which needs no geckodriver. */
async function openFirefox(): Promise<Browser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    env: firefoxEnvironment(),
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
    defaultViewport: { width: 360, height: 640 },
    timeout: PATIENCE,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(`(${script})(${JSON.stringify(argument)})`) as Promise<never>,
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

/** WebKitGTK is Safari's engine. It has no headless mode, so it gets a display of its own. */
async function openWebKit(): Promise<Browser> {
  const port = await findFreePort('127.0.0.1');
  const command = [findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']), `--port=${port}`];
  const child = spawn(findProgram('XVFB_RUN', ['xvfb-run']), ['--auto-servernum', ...command], {
    detached: true,
    stdio: 'ignore',
    // With no graphics card, compositing is far slower than painting. GTK's settings lie beside this file.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', XDG_CONFIG_DIRS: import.meta.dirname },
  });
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    await exited;
  };
  try {
    await waitForServer(`http://127.0.0.1:${port}`, PATIENCE);
    const builder = new Builder().disableEnvironmentOverrides().usingServer(`http://127.0.0.1:${port}`);
    const driver = await builder.withCapabilities({ browserName: 'MiniBrowser' }).build();
    return overWebDriver(driver, () => driver.quit().finally(stop));
  } catch (error) {
    await stop();
    throw error;
  }
}

export const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };
