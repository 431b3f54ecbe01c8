// Keeps the program, and never a draft, so that the page opens offline.

declare const self: ServiceWorkerGlobalScope;
declare const OFFLINE: { edition: string; files: string[] };

const FOLDER = self.registration.scope;
const FAMILY = `plainword program ${FOLDER} `;
const KEPT = FAMILY + OFFLINE.edition;
const FILES = new Set(OFFLINE.files.map((path) => FOLDER + path));
const PAGE = `${FOLDER}index.html`;
const PATIENCE_MS = 3000;

async function keep(): Promise<void> {
  const cache = await caches.open(KEPT);
  for (const address of [...FILES, PAGE]) {
    // Only an asset's name changes with its content.
    const isAsset = address.slice(FOLDER.length).includes("/");
    const response =
      (isAsset && (await caches.match(address))) ||
      (await fetch(address, { cache: isAsset ? "force-cache" : "no-cache" }));
    const isAnotherPage =
      address !== PAGE && response.headers.get("Content-Type")?.includes("html");
    if (!response.ok || isAnotherPage) throw new Error(`${address} is missing.`);
    // A browser will not open a page from a response that was redirected.
    await cache.put(address, new Response(response.body, response));
  }
  await self.skipWaiting();
}

/** The edition before this one stays, since a tab may still be running it. */
async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== KEPT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The server's, so that an update shows at once; but ours if the server fails or is slow. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((settle) => setTimeout(settle, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response && response.status < 500) return response;
  return (await caches.match(PAGE, { cacheName: KEPT })) ?? fresh;
}

async function keptOrFetched(request: Request): Promise<Response> {
  return (
    (await caches.match(request.url, { cacheName: KEPT })) ??
    (await caches.match(request.url)) ??
    fetch(request)
  );
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.mode === "navigate" && [FOLDER, PAGE].includes(address))
    event.respondWith(page(event.request));
  else if (FILES.has(address) || address.startsWith(`${FOLDER}plainword-assets/`))
    event.respondWith(keptOrFetched(event.request));
});

export {};
