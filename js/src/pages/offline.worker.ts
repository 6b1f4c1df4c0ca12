/**
 * The site's service worker, for all but JupyterLite.
 *
 * The play page's files have their version in their names, so a cached one is always right. Pages,
 * icons and the manifest come from the network when that is quick, which is how a new version
 * arrives. Python is large, so it is kept only for those who play or learn, and the table
 * of chances only once it has been used. A language is kept from the first visit to a page in it.
 */

import type { OfflineList } from "../runtime/generated";

/** `build-site` puts these lines first. */
declare const SITE: OfflineList;
declare const ON_REQUEST: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const ROOT = worker.registration.scope;
const FAMILY = `yahtzee-widget:${ROOT}:`;
const CACHE = FAMILY + SITE.version;
const PATIENCE_MS = 3000;

/** A teacher's lesson may have any name, and a browser may spell its address in several ways. */
function nameOf(url: string): string {
  const name = url.startsWith(ROOT) ? url.slice(ROOT.length) : "/";
  try {
    return decodeURIComponent(name.replace(/(index\.html)?([?#].*)?$/, ""));
  } catch {
    return "/";
  }
}

const urlOf = (name: string) => ROOT + name.split("/").map(encodeURIComponent).join("/");

async function keepPage(cache: Cache, name: string): Promise<void> {
  const page = await fetch(urlOf(name), { cache: "no-cache" });
  const text = /^play\/(index|$)/.test(name) ? await page.clone().text() : null;
  if (!page.ok || (text !== null && !SITE.marks.every((mark) => text.includes(mark)))) {
    throw new Error("The site is being replaced.");
  }
  // A browser refuses to navigate to a response that was redirected.
  await cache.put(urlOf(name), new Response(page.body, { headers: page.headers }));
}

/** A school's filter may answer with a page of its own, which must not be kept for ever. */
async function isFile(response: Response): Promise<boolean> {
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  const start = isPage ? (await response.clone().text()).trimStart()[0] : "";
  return response.ok && start !== "<";
}

/** With no download: from the last version, or from a use before this worker was in charge. */
async function keepIfUsed(cache: Cache, url: string): Promise<void> {
  if (await cache.match(url, { ignoreVary: true })) return;
  const used =
    (await caches.match(url, { ignoreVary: true })) ??
    (await fetch(url, { cache: "only-if-cached", mode: "same-origin" }));
  if (await isFile(used)) await cache.put(url, used);
}

async function keepFile(cache: Cache, url: string): Promise<void> {
  if (await cache.match(url, { ignoreVary: true })) return;
  const response = (await caches.match(url)) ?? (await fetch(url));
  if (!(await isFile(response))) throw new Error(`${url} didn't download.`);
  await cache.put(url, response);
}

async function keepPython(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(SITE.python.map((name) => keepFile(cache, urlOf(name))));
  await Promise.allSettled(ON_REQUEST.map((name) => keepIfUsed(cache, urlOf(name))));
}

const languageOf = (name: string) => SITE.languages.find(({ pages }) => pages.includes(name));

/** The names of the pages that are open, and of all that any version has kept. */
async function used(): Promise<{ open: string[]; kept: string[] }> {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  const names = (found: readonly { url: string }[]) => found.map(({ url }) => nameOf(url));
  return { open: names(pages), kept: names(kept.flat()) };
}

/** All that is missing of the languages that those pages are in. */
async function keepLanguages(names: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const languages = SITE.languages.filter(({ pages }) => pages.some((one) => names.includes(one)));
  const keep = async (name: string) => (await kept(name)) ?? keepPage(cache, name);
  await Promise.all(languages.flatMap(({ pages }) => pages.map(keep)));
  await Promise.all(languages.map(({ catalogue }) => keepFile(cache, urlOf(catalogue))));
}

/** All or nothing: until this version is whole, the last one stays. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const { open, kept } = await used();
  const isPlaying = open.some((name) => /^(play|learn|teach)\//.test(name));
  if (isPlaying || kept.some((name) => name.endsWith(".wasm"))) await keepPython();
  await Promise.all(SITE.pages.map((name) => keepPage(cache, name)));
  await keepLanguages([...open, ...kept]);
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

const kept = (name: string) => caches.match(urlOf(name), { cacheName: CACHE, ignoreVary: true });

async function freshOrKept(request: Request, name: string): Promise<Response> {
  const page = await kept(name);
  if (!page) return fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(() => resolve(null), PATIENCE_MS));
  const asked = fetch(urlOf(name), { cache: "no-cache" }).catch(() => null);
  const fresh = await Promise.race([asked, late]);
  return fresh?.ok && !fresh.redirected ? fresh : page;
}

/** Offline, a language that was never kept gives way to English. */
async function inLanguage(request: Request, name: string): Promise<Response> {
  try {
    return await freshOrKept(request, name);
  } catch {
    const { search } = new URL(request.url);
    const rest = search.replace(/[?&]lang=[^&]*/gi, "").replace("?", "&");
    const english = name.replace(/\.[\w-]+(\.\w+)$/, "$1");
    return Response.redirect(`${urlOf(english)}?lang=en${rest}`);
  }
}

async function keptOrFetched(request: Request, name: string): Promise<Response> {
  // After a failure the page asks past every cache, in case what was kept is at fault.
  if (request.cache !== "reload") return (await kept(name)) ?? fetch(request);
  const fresh = await fetch(request).catch(() => null);
  if (fresh?.ok) await (await caches.open(CACHE)).delete(urlOf(name), { ignoreVary: true });
  return fresh?.ok ? fresh : ((await kept(name)) ?? fresh ?? Response.error());
}

async function keptFromFirstUse(request: Request, name: string): Promise<Response> {
  const known = await kept(name);
  if (known) return known;
  const fresh = await fetch(request);
  if (await isFile(fresh)) {
    // A full disk shouldn't cost the visitor this use of it.
    const cache = await caches.open(CACHE);
    await cache.put(urlOf(name), fresh.clone()).catch(() => undefined);
  }
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page says when it has started, and hears when it would start offline too.
worker.addEventListener("message", (event) => {
  const page = nameOf((event.source as Client).url);
  const all = Promise.all([keepPython(), keepLanguages([page])]);
  const done = all.then(() => event.source?.postMessage("kept"));
  event.waitUntil(done.catch(() => undefined));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET") return;
  if (SITE.pages.includes(name)) event.respondWith(freshOrKept(request, name));
  else if (SITE.python.includes(name)) event.respondWith(keptOrFetched(request, name));
  else if (ON_REQUEST.includes(name)) event.respondWith(keptFromFirstUse(request, name));
  else if (languageOf(name)) {
    event.respondWith(inLanguage(request, name));
    // The other pages ask for it once Python has started.
    if (name.startsWith("index.")) event.waitUntil(keepLanguages([name]).catch(() => undefined));
  }
});
