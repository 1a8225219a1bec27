// How Chromium is started.

import { findProgram } from './programs';

/** A made-up name for this machine. Unlike `localhost`, a browser does not take it for a secure context. */
export const HOME_NETWORK_HOST = 'kitchen-table.test';

/** The first runs the tests in little more than half the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export const launchOptions = {
  executablePath: findProgram('CHROMIUM', NAMES),
  args: [
    '--disable-gpu',
    '--disable-quic',
    // As on a phone. Hinting widens small text.
    '--font-render-hinting=none',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};
