// The service worker, which keeps the whole site on the device, and the moment at which a new version is taken up.

// Safari has no locks before 15.4. There a new version waits until every tab is closed, as it does by default.
// eslint-disable-next-line no-restricted-properties
const locks = navigator.locks as LockManager | undefined;
/** Each tab that is in the middle of something holds a share of it. Another copy of the site has its own. */
const BUSY = `storytable ${new URL('.', location.href).pathname}`;

let registration: ServiceWorkerRegistration | undefined;
/** Settles once this tab holds no share. */
let released: Promise<unknown> | undefined;

/** Starts to keep the site. `onready` is called when that is first done. Plain `http://` has no service workers. */
export async function keepOffline(onready: () => void): Promise<void> {
  registration = await navigator.serviceWorker?.register('./sw.js');
  if (!registration) return;
  let replacing = registration.active !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The old version's files have gone, and no tab is busy.
    if (replacing) location.reload();
    else onready();
    replacing = true;
  });
  const follow = (): void => registration?.installing?.addEventListener('statechange', () => void takeUp());
  registration.addEventListener('updatefound', follow);
  follow();
  await takeUp();
}

/** Keeps every tab on this version, until the function that it returns is called. */
export function holdVersion(): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  released = locks?.request(BUSY, { mode: 'shared' }, () => held).catch(() => {});
  return release;
}

/** Takes up a version that is waiting, unless any tab is busy, and looks for a later one. */
export async function lookForNewVersion(): Promise<void> {
  await released;
  await takeUp();
  // It fails when there is no signal.
  await registration?.update().catch(() => {});
}

async function takeUp(): Promise<void> {
  const waiting = registration?.active && registration.waiting;
  if (waiting)
    await locks?.request(BUSY, { ifAvailable: true }, (lock) => lock && waiting.postMessage({ type: 'SKIP_WAITING' }));
}
