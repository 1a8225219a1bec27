// Keeps the whole site on the device, mends that copy, and picks the moment at which a new version is taken up.

import { FOLDER, fill, keepOnly, published, wholeVersions, type Version } from './copy';

/** `failed` and `full` are tried again. Plain `http://` and some private windows are `unable` to keep anything. */
export type Copy = 'fetching' | 'kept' | 'failed' | 'full' | 'unable';

// Safari has neither before 15.4. There a tab does not wait for the others.
// eslint-disable-next-line no-restricted-properties
const locks = navigator.locks as LockManager | undefined;
// eslint-disable-next-line no-restricted-globals
const otherTabs = typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel(`storytable ${FOLDER}`);
/** Each tab that is in the middle of something holds a share of it. Another copy of the site has its own. */
const BUSY = `storytable ${new URL(FOLDER).pathname}`;
/** In milliseconds. Each failure in a row doubles it. */
const RETRY = { first: 2000, longest: 300_000 };

/** Settles once this tab holds no share. */
let released: Promise<unknown> | undefined;

/** Keeps every tab on this version, until the function that it returns is called. */
export function holdVersion(): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  released = locks?.request(BUSY, { mode: 'shared' }, () => held).catch(() => {});
  return release;
}

function isRunning({ files }: Version): boolean {
  const script = document.querySelector<HTMLScriptElement>('script[type=module]:not([async])');
  return Object.keys(files).some((path) => FOLDER + path === script?.src);
}

export class Offline {
  #checks = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;
  #wait = RETRY.first;

  /** `isBusy` says whether loading the page again would interrupt anything, or lose it. */
  constructor(
    private readonly isBusy: () => boolean,
    private readonly onlyLanguage: () => string | null,
    private readonly tell: (copy: Copy) => void,
  ) {
    otherTabs?.addEventListener('message', () => this.check());
  }

  /** Brings the copy up to the host's version, and takes that up if no tab is busy. */
  check(): void {
    this.#checks = this.#checks.then(async () => {
      clearTimeout(this.#retry);
      try {
        await this.#bringUpToDate();
        this.#wait = RETRY.first;
      } catch (error) {
        await this.#fail(error);
      }
    });
  }

  async #bringUpToDate(): Promise<void> {
    if (!(await this.#hasWorker())) return this.tell('unable');
    const whole = await wholeVersions();
    this.tell(whole.length > 0 ? 'kept' : 'fetching');
    const version = await published().catch((error: unknown) => whole.at(-1) ?? Promise.reject(error));
    await fill(version, this.onlyLanguage());
    await navigator.serviceWorker.ready;
    this.tell('kept');
    await this.#takeUp(version);
  }

  async #hasWorker(): Promise<boolean> {
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    // The browser looks for a changed worker by itself.
    return Boolean(workers?.controller?.scriptURL === `${FOLDER}sw.js` || (await workers?.register('./sw.js')));
  }

  async #takeUp(version: Version): Promise<void> {
    if (this.isBusy()) return;
    await released;
    const change = async (): Promise<void> => {
      if (await keepOnly(version)) otherTabs?.postMessage(version.id);
    };
    await (locks ? locks.request(BUSY, { ifAvailable: true }, (lock) => lock && change()) : change());
    const [inUse] = await wholeVersions();
    // With no worker, a reload would get the host's page and not the copy's.
    const isBehind = inUse && !isRunning(inUse) && navigator.serviceWorker.controller;
    // Asked again at the last moment, since a game may have just begun.
    if (isBehind && !this.isBusy()) location.reload();
  }

  async #fail(error: unknown): Promise<void> {
    console.warn('The site could not be kept:', error);
    const { name } = error as Error;
    if (name === 'SecurityError') return this.tell('unable');
    const whole = await wholeVersions().catch(() => []);
    const isServed = whole.length > 0 && navigator.serviceWorker.controller;
    this.tell(isServed ? 'kept' : name === 'QuotaExceededError' ? 'full' : 'failed');
    this.#retry = setTimeout(() => this.check(), this.#wait);
    this.#wait = Math.min(2 * this.#wait, RETRY.longest);
  }
}
