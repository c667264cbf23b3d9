/** Keeps the quiz's own files. The library keeps the model, in IndexedDB. */

/** `gradelet quiz` puts this in front of the built script. */
declare const PRECACHE: { revision: string; urls: string[] };

interface WorkerEvent {
  request: Request;
  data: unknown;
  source: { postMessage(message: string): void } | null;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The few parts of a service worker's scope that are used; the DOM's types lack them. */
declare const self: {
  registration: { scope: string; installing: unknown; waiting: unknown };
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'message' | 'fetch',
    listener: (event: WorkerEvent) => void,
  ): void;
};

const { scope } = self.registration;
/** Quizzes on one origin share its caches, so each names its own after its folder. */
const prefix = `gradelet-quiz ${scope} `;
const cacheName = prefix + PRECACHE.revision;
const urls = new Set(PRECACHE.urls.map((url) => new URL(url, scope).href));

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const store = async (url: string) => {
    const response = await fetch(url, { cache: 'no-cache' });
    // A single-page host answers for a missing file with its own page.
    const isPage = response.headers.get('content-type')?.includes('html');
    if (!response.ok || (isPage && !url.endsWith('.html'))) throw new Error(`${url} is missing.`);
    // A copy, since a page may not be served from a response that was redirected.
    await cache.put(url, new Response(await response.blob(), response));
  };
  await Promise.all([...urls].map(store));
  await self.skipWaiting();
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/**
 * A page of an earlier edition may still be open, and need a worker that the server no longer has.
 * So its files stay until a page of this edition is the only one.
 */
async function dropEarlierEditions(): Promise<void> {
  const { installing, waiting } = self.registration;
  if (installing || waiting || (await self.clients.matchAll()).length > 1) return;
  for (const name of await ownCaches()) if (name !== cacheName) await caches.delete(name);
}

async function respond(url: string, request: Request): Promise<Response> {
  // A file that this edition lacks has a hash in its name, so any edition's copy is the right one.
  for (const name of urls.has(url) ? [cacheName] : await ownCaches()) {
    const held = await caches.match(url, { cacheName: name });
    if (held) return held;
  }
  return fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'take over') void self.skipWaiting();
  // A page sends its revision when it opens.
  else if (event.data === PRECACHE.revision) event.waitUntil(dropEarlierEditions());
  else event.source?.postMessage('outdated');
});
self.addEventListener('fetch', (event) => {
  const url = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  const isLibrary = url.replace(/[^/]*$/, '') === `${scope}gradelet/`;
  if (event.request.method !== 'GET' || !(urls.has(url) || isLibrary)) return;
  event.respondWith(respond(url, event.request));
});

export {};
