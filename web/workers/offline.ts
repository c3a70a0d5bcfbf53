// The service worker: keeps a copy of this build, so that the game starts without a network.
declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. All its files but the page have their fingerprint in their name. */
declare const BUILD: { id: string; files: string[]; numpy: string };

const { scope } = self.registration;
const CACHE = `${scope} ${BUILD.id}`;

self.oninstall = (event) => event.waitUntil(keepThisBuild());
self.onactivate = (event) => event.waitUntil(forgetOldBuilds());
self.onfetch = (event) => {
  const path = event.request.url.slice(scope.length).split(/[?#]/)[0];
  const isPage = path === "" || path === "index.html";
  event.respondWith(isPage ? page(event.request) : file(event.request));
};

async function keepThisBuild() {
  const cache = await caches.open(CACHE);
  const keep = async (name: string) => {
    const old = await caches.match(name, { ignoreVary: true });
    await (old ? cache.put(name, old) : cache.add(name));
  };
  const hadNumpy = (await Promise.all((await ourCaches()).map(holdsNumpy))).includes(true);
  await Promise.all([...BUILD.files, ...(hadNumpy ? [BUILD.numpy] : [])].map(keep));
  await cache.add(new Request(`./?build=${BUILD.id}`, { cache: "no-cache" }));
  await self.skipWaiting();
}

/** The build before this one stays, for a tab that is still playing it. */
async function forgetOldBuilds() {
  const older = (await ourCaches()).filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request) {
  return (await caches.match(`./?build=${BUILD.id}`, { ignoreVary: true })) ?? fetch(request);
}

async function file(request: Request) {
  const kept = await caches.match(request.url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  const isKeptWhenWanted = /^(numpy-|art-\w+\/four-)/.test(request.url.slice(scope.length));
  if (response.ok && isKeptWhenWanted) {
    const copy = response.clone();
    void caches.open(CACHE).then((cache) => cache.put(request.url, copy));
  }
  return response;
}

/** Oldest first. Another copy of the game on the same site has caches of its own. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
}

async function holdsNumpy(name: string) {
  const requests = await (await caches.open(name)).keys();
  return requests.some((request) => request.url.startsWith(`${scope}numpy-`));
}

export {};
