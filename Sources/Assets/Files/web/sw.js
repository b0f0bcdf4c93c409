// Keeps the app's files and a few pages, so that it opens with no signal. It never touches the outbox.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The server fills this in. */
const RELEASE = { version: "", files: [""] };
const FILES = `files-${RELEASE.version}`;
const PAGES = `pages-${RELEASE.version}`;

/** These open from the cache at once. Home comes from it only when the server is slow or gone. */
const FORMS = ["/add", "/edit", "/list", "/say"];
const KEPT = ["/", "/offline", ...FORMS];
const PATIENCE_MILLISECONDS = 2500;

/**
 * Fetches a page, keeps it if it is one of ours, and forgets them all if this device is signed out.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function fetchPage(request) {
  const response = await fetch(request);
  const { pathname, search } = new URL(request.url);
  const isOurs = response.headers.has("Outlay-Version");
  // A proxy answers so when the server behind it is down.
  if (!isOurs && response.status >= 502) throw new Error("The server is out of reach.");
  if (isOurs && (response.status === 401 || (pathname === "/pair" && response.ok))) await caches.delete(PAGES);
  const isThisRelease = RELEASE.version.endsWith(`-${response.headers.get("Outlay-Version")}`);
  if (isThisRelease && response.ok && KEPT.includes(pathname) && !search.includes("cursor")) {
    const page = (await response.clone().text())
      .replace("<main", `<main data-kept="${Date.now()}"`)
      .replace(/<form class="toast".*<\/form>/s, "");
    const names = ["Content-Type", "Content-Security-Policy"];
    const headers = Object.fromEntries(names.map((name) => [name, response.headers.get(name) ?? ""]));
    await (await caches.open(PAGES)).put(pathname, new Response(page, { headers }));
  }
  return response;
}

/** @param {string[]} paths */
function keep(paths) {
  return Promise.all(paths.map((path) => fetchPage(new Request(path))));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function open(request) {
  const { pathname, searchParams } = new URL(request.url);
  const isHome = pathname === "/" && !searchParams.has("cursor") && !searchParams.has("sign-in");
  const kept = isHome || FORMS.includes(pathname) ? await caches.match(pathname, { cacheName: PAGES }) : undefined;
  if (kept && (!isHome || searchParams.has("saved"))) return kept;

  const entry = pathname.match(/^\/entries\/([\w-]+)(\/edit)?$/)?.[1];
  const canEdit = entry && await caches.match("/edit", { cacheName: PAGES });
  const standIn = canEdit ? Response.redirect(`/edit#${entry}`) : kept;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => standIn && setTimeout(resolve, PATIENCE_MILLISECONDS, standIn));
  const fetched = fetchPage(request)
    .catch(async () => standIn ?? await caches.match("/offline", { cacheName: PAGES }) ?? Response.error());
  return Promise.race([fetched, late]);
}

/**
 * A picture's address names its version, so a kept one is always right.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function picture(request) {
  const kept = await caches.match(request, { cacheName: PAGES });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await (await caches.open(PAGES)).put(request, response.clone());
  return response;
}

// The old release stays in use until this one has all that it needs.
worker.addEventListener("install", (event) => {
  const files = caches.open(FILES).then((cache) => cache.addAll(RELEASE.files));
  event.waitUntil(Promise.all([files, keep(KEPT)]).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const old = caches.keys().then((names) => names.filter((name) => name !== FILES && name !== PAGES));
  event.waitUntil(
    old.then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => worker.clients.claim()),
  );
});

// A page says when the ledger has changed, and the kept pages with it.
worker.addEventListener("message", (event) => event.waitUntil(keep(KEPT).catch(() => {})));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(open(request));
  else if (pathname.startsWith("/assets/")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  } else if (pathname.startsWith("/pictures/")) event.respondWith(picture(request));
  else if (pathname === "/state" || KEPT.includes(pathname)) event.respondWith(fetchPage(request));
});

// Safari withdraws its permission unless every push shows something.
worker.addEventListener("push", (event) => {
  const { text, page, tag } = event.data?.json() ?? {};
  const options = { body: text, tag, data: page, icon: "/icons/icon-192.png" };
  event.waitUntil(worker.registration.showNotification("Outlay", options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data ?? "/"));
});
