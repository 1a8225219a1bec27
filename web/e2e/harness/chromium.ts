// Finds the Chromium that is already installed, so that no browser is downloaded.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A made-up name for this machine. Unlike `localhost`, a browser does not take it for a secure context. */
export const HOME_NETWORK_HOST = 'kitchen-table.test';

/** The first runs the tests in little more than half the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const found = process.env.CHROMIUM || onPath;
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    // As on a phone. Hinting widens small text.
    '--font-render-hinting=none',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};
