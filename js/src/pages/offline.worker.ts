/**
 * The service worker that makes every page but JupyterLite's work offline.
 *
 * Each version of the site has one cache. Files have a hash in their names, so they come from the
 * cache first. Pages come from the network if it is quick, which is how a new version arrives.
 * Python, each language and each large table are cached only for visitors who have used them.
 */

import type { OfflineList } from "../runtime/generated";

/** `write_offline` in site_builder/pages.py puts these first. Names are paths within the site. */
declare const SITE: OfflineList;
declare const ON_REQUEST: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const ROOT = worker.registration.scope;
const PREFIX = `yahtzee-widget:${ROOT}:`;
const CACHE = PREFIX + SITE.version;
const NETWORK_TIMEOUT_MS = 3000;
const PAGES = [...SITE.pages, ...SITE.languages.flatMap(({ pages }) => pages)];

/** Decodes the path, since a browser may encode a teacher's file name in several ways. */
function nameOf({ url }: { url: string }): string {
  const name = url.startsWith(ROOT) ? url.slice(ROOT.length) : "/";
  try {
    return decodeURIComponent(name.replace(/(index\.html)?([?#].*)?$/, ""));
  } catch {
    return "/";
  }
}

const urlOf = (name: string) => ROOT + name.split("/").map(encodeURIComponent).join("/");
const cached = (name: string) => caches.match(urlOf(name), { cacheName: CACHE, ignoreVary: true });
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const ignore = () => undefined;

/** Rejects an error, a web filter's page in place of a file, and another version's play page. */
async function store(name: string, response: Response): Promise<void> {
  const isHtml = response.headers.get("content-type")?.startsWith("text/html");
  const text = isHtml ? await response.clone().text() : "";
  const isWrong = /^play\/(index|$)/.test(name)
    ? !SITE.marks.every((mark) => text.includes(mark))
    : !PAGES.includes(name) && text.trimStart().startsWith("<");
  if (!response.ok || isWrong) throw new Error(`${name} didn't download.`);
  // A browser refuses to navigate to a response that was redirected.
  const direct = response.redirected ? new Response(response.body, response) : response;
  await (await caches.open(CACHE)).put(urlOf(name), direct);
}

/** Caches whichever of `names` are missing. An unchanged file is copied from the last version. */
function precache(names: string[], options?: RequestInit): Promise<unknown> {
  const get = async (name: string) =>
    PAGES.includes(name)
      ? fetch(urlOf(name), { cache: "no-cache" })
      : ((await caches.match(urlOf(name), { ignoreVary: true })) ?? fetch(urlOf(name), options));
  return Promise.all(
    names.map(async (name) => (await cached(name)) ?? store(name, await get(name))),
  );
}

async function precachePython(): Promise<void> {
  await precache(SITE.python);
  // A large file is kept if it was used before this worker took over, but never downloaded.
  const options = { cache: "only-if-cached", mode: "same-origin" } as const;
  await Promise.allSettled(ON_REQUEST.map((name) => precache([name], options)));
}

/** Caches the pages and the catalogue of each language that one of the pages `used` is in. */
function precacheLanguages(used: string[]): Promise<unknown> {
  const languages = SITE.languages.filter(({ pages }) => pages.some((one) => used.includes(one)));
  return precache(languages.flatMap(({ pages, catalogue }) => [...pages, catalogue]));
}

/** If anything fails to download, the previous version stays in charge. */
async function install(): Promise<void> {
  const open = (await worker.clients.matchAll({ includeUncontrolled: true })).map(nameOf);
  const keys = (await ourCaches()).map(async (name) => (await caches.open(name)).keys());
  const stored = (await Promise.all(keys)).flat().map(nameOf);
  const isPlaying = open.some((name) => /^(play|learn|teach)\//.test(name));
  if (isPlaying || stored.some((name) => name.endsWith(".wasm"))) await precachePython();
  await precache(SITE.pages);
  await precacheLanguages([...open, ...stored]);
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function networkFirst(request: Request, name: string): Promise<Response> {
  const page = await cached(name);
  if (!page) return SITE.pages.includes(name) ? fetch(request) : orEnglish(request, name);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const fresh = await Promise.race([
    fetch(urlOf(name), { cache: "no-cache" }).catch(ignore),
    timeout,
  ]);
  return fresh?.ok && !fresh.redirected ? fresh : page;
}

/** Offline, a page in a language that isn't cached redirects to the English page. */
function orEnglish(request: Request, name: string): Promise<Response> {
  const query = new URL(request.url).search.replace(/[?&]lang=[^&]*/gi, "").replace("?", "&");
  const english = urlOf(name.replace(/\.[\w-]+(\.\w+)$/, "$1"));
  return fetch(request).catch(() => Response.redirect(`${english}?lang=en${query}`));
}

async function cacheFirst(event: FetchEvent, name: string): Promise<Response> {
  // Retry asks past every cache, in case the cached file is what failed.
  const isRetry = event.request.cache === "reload";
  const file = await cached(name);
  if (file && !isRetry) return file;
  const fresh = await fetch(event.request).catch(ignore);
  if (!fresh?.ok) return file ?? fresh ?? Response.error();
  // Python's files wait for the page's message, so that storing them doesn't delay the first roll.
  if (file || ON_REQUEST.includes(name)) event.waitUntil(store(name, fresh.clone()).catch(ignore));
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page posts a message once it has started. The reply says that it would start offline too.
worker.addEventListener("message", (event) => {
  const page = event.source as Client;
  const all = Promise.all([precachePython(), precacheLanguages([nameOf(page)])]);
  event.waitUntil(all.then(() => page.postMessage("cached"), ignore));
});
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request);
  if (event.request.method !== "GET") return;
  if (PAGES.includes(name)) event.respondWith(networkFirst(event.request, name));
  else if ([...SITE.python, ...ON_REQUEST].includes(name))
    event.respondWith(cacheFirst(event, name));
  // The home page and the rules run no Python, so they post no message.
  if (/^(rules\/)?index\./.test(name)) event.waitUntil(precacheLanguages([name]).catch(ignore));
});
