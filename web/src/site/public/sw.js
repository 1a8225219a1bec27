// The service worker. It only answers from the copies that src/site/copy.ts keeps, and is the same in every version:
// a browser may put off a change of worker for minutes, so no change of version waits for one.

const { scope } = self.registration;
const PAGE = `${scope}index.html`;

/** The caches of this folder, oldest first. */
async function copies() {
  const names = (await caches.keys()).filter((name) => name.endsWith(scope));
  return Promise.all(names.map((name) => caches.open(name)));
}

async function isWhole(copy) {
  const [list, requests] = await Promise.all([copy.match('offline.json'), copy.keys()]);
  return list !== undefined && requests.length > Object.keys((await list.json()).files).length;
}

/** The oldest whole copy is the version in use. A later one is taken up by deleting it. */
async function keptPage() {
  for (const copy of await copies()) if (await isWhole(copy)) return copy.match(PAGE);
}

async function keptFile(url, options) {
  for (const copy of (await copies()).reverse()) {
    const file = await copy.match(url, options);
    if (file) return file;
  }
}

async function answer(request) {
  // Every page is index.html with a query.
  const [path] = request.url.split(/[?#]/);
  const isPage = path === scope || (path === PAGE && request.mode === 'navigate');
  const kept = await (isPage ? keptPage() : keptFile(request.url)).catch(() => undefined);
  if (kept) return kept;
  try {
    return await fetch(request);
  } catch {
    // With no signal, part of a copy is better than none.
    return (await keptFile(isPage ? PAGE : path, { ignoreSearch: true })) ?? Response.error();
  }
}

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope) && url !== `${scope}offline.json`)
    event.respondWith(answer(event.request));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A page whose own worker was Workbox's sends this once no tab is in a game.
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
