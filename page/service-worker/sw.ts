// Keeps one version of the site for use offline. It answers only for the site's own files.

declare const self: ServiceWorkerGlobalScope;
/** These come from the build. Every asset's name holds a hash of its content. */
declare const VERSION: string;
declare const ASSETS: string[];
/** Those that are fetched, and kept, only once they are used. */
declare const OPTIONAL_ASSETS: string[];

const HOME = self.registration.scope;
// Other sites may share this origin, and with it the list of caches.
const CACHE_PREFIX = `rookery ${HOME} `;
const CACHE = CACHE_PREFIX + VERSION;
const NETWORK_TIMEOUT_MS = 3000;

const urlsOf = (paths: string[]) => new Set(paths.map((path) => new URL(path, HOME).href));
const assetUrls = urlsOf(ASSETS);
const optionalUrls = urlsOf(OPTIONAL_ASSETS);

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // The page has just downloaded most of them, and the browser's own cache spares a second time.
  const assets = [...assetUrls].map((url) => new Request(url, { cache: 'force-cache' }));
  await cache.addAll([new Request(`${HOME}index.html`, { cache: 'no-cache' }), ...assets]);
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

/** The network goes first, so that a reload always finds a new version. */
async function openPage(url: string): Promise<Response> {
  const signal = AbortSignal.timeout(NETWORK_TIMEOUT_MS);
  const fresh = await fetch(url, { cache: 'no-cache', redirect: 'manual', signal }).catch(() => {});
  if (fresh && fresh.status < 400) return fresh;
  const kept = await caches.match(`${HOME}index.html`, { cacheName: CACHE });
  // A copy, because a response that came by a redirect may not answer a navigation.
  return kept ? new Response(kept.body, kept) : (fresh ?? Response.error());
}

async function openAsset(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

async function openOptionalAsset(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(request, { ignoreVary: true })))
    await cache.add(request.url).catch(() => {});
  return openAsset(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('fetch', (event) => {
  const [address = ''] = event.request.url.split(/[?#]/);
  if (event.request.mode === 'navigate' && [HOME, `${HOME}index.html`].includes(address)) {
    event.respondWith(openPage(event.request.url));
  } else if (assetUrls.has(address)) {
    event.respondWith(openAsset(event.request));
  } else if (optionalUrls.has(address)) {
    event.respondWith(openOptionalAsset(event.request));
  }
});

// A running page still needs its own version's files. So a new version takes over only when a
// page of that version asks, and tells any other page that it is outdated.
self.addEventListener('message', (event) => {
  if (event.data === VERSION) event.waitUntil(self.skipWaiting());
  else event.source?.postMessage('outdated');
});

export {};
