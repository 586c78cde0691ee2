// Keeps the site for use without a connection.
//
// Code has its build in its name (see `scripts/stamp.js`), so it never changes, and is served from a cache. The few files
// that keep their names, the pages and packs.zip among them, come from the network whenever it answers. So every visit
// gets the newest build, whichever service worker is in charge, and an open tab can only ever ask for its own.
//
// A new service worker waits until the old one's tabs have closed. Only then does it delete their code.

declare const self: ServiceWorkerGlobalScope;
/** These are filled in when the site is built. */
declare const BUILD: string, CODE: string[], OTHERS: string[];

/** How long a visit waits for a silent network before it uses its copy, in milliseconds. */
const PATIENCE = 3000;

/** Sites in other folders of this host share the caches. */
const { scope } = self.registration;
const COPIES = `biglab ${scope} copies`;
const BUILDS = `biglab ${scope} build `;

/** A network that wants a sign-in answers everything with a page of its own. */
const isReal = (name: string, { ok, headers }: Response) => ok && name.endsWith(".html") === /html/.test(headers.get("content-type") ?? "");

async function download(name: string): Promise<[string, Response]> {
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.blob();
  if (!isReal(name, response) || (name.endsWith(".html") && !(await body.text()).includes(BUILD))) {
    throw new Error(`${name} is not of build ${BUILD}`);
  }
  // A new response forgets that it was redirected, which a page's may not be.
  return [name, new Response(body, response)];
}

/** Stores the pages last, so that they never name code that is missing. */
async function keep(withTeach: boolean): Promise<void> {
  const isWanted = (name: string) => withTeach || !name.includes("teach");
  const [code, copies] = [await caches.open(BUILDS + BUILD), await caches.open(COPIES)];
  for (const name of CODE.filter(isWanted)) {
    if (!(await code.match(name))) await code.put(...(await download(name)));
  }
  for (const file of await Promise.all(OTHERS.filter(isWanted).map(download))) await copies.put(...file);
}

async function fromNetwork(event: FetchEvent, name: string): Promise<Response> {
  const answer = fetch(event.request, { cache: "no-cache" });
  const copies = await caches.open(COPIES).catch(() => {});
  const copy = await copies?.match(name);
  if (!copy) return answer;
  // Packs change with no new build.
  const renew = async (response: Response) => name === "packs.zip" && isReal(name, response) && copies?.put(name, response.clone());
  event.waitUntil(answer.then(renew).catch(() => {}));
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE, copy);
    answer.then((response) => resolve(response.status < 500 ? response : copy), () => resolve(copy));
  });
}

async function fromCache(request: Request, name: string): Promise<Response> {
  return (await caches.match(name).catch(() => {})) ?? fetch(request);
}

/** Caches are listed in the order of their making, and a later one may be filling just now. */
async function deleteOlderBuilds(): Promise<void> {
  const builds = (await caches.keys()).filter((key) => key.startsWith(BUILDS));
  for (const key of builds.slice(0, Math.max(0, builds.indexOf(BUILDS + BUILD)))) await caches.delete(key);
}

self.oninstall = (event) => event.waitUntil(caches.match("teach.html").then((visited) => keep(!!visited)));
self.onactivate = (event) => event.waitUntil(self.clients.claim().then(deleteOlderBuilds));
// Only the instructor's page sends one.
self.onmessage = (event) => event.waitUntil(keep(true));
self.onfetch = (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (OTHERS.includes(name)) event.respondWith(fromNetwork(event, name));
  else if (/^[\w.-]+\.(js|css|wasm)$/.test(name)) event.respondWith(fromCache(event.request, name));
};

export {};
