/** Keeps the quiz's own files. The library keeps the model, in IndexedDB. */

/** `gradelet quiz` puts this in front of the built script. */
declare const PRECACHE: { revision: string; urls: string[] };

/** The few parts of a service worker's scope that are used; the DOM's types lack them. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'fetch',
    listener: (event: {
      request: Request;
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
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

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const url = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  if (event.request.method !== 'GET' || !urls.has(url)) return;
  event.respondWith(caches.match(url, { cacheName }).then((held) => held ?? fetch(event.request)));
});

export {};
