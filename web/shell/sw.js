// The service worker. The build puts Workbox and BUILD, its version and files, in front of this.
// Workbox installs all of the files or none, checks each against its hash, and keeps those that
// an update leaves unchanged. A new worker then waits until the page asks for it.

// A whole owner's GitHub Pages share one origin; Workbox ends the name with this site's path.
workbox.core.setCacheNameDetails({ prefix: "spieltisch:site" });
workbox.core.clientsClaim();
workbox.precaching.precacheAndRoute(BUILD.files, { ignoreURLParametersMatching: [/.*/] });

/** Fetches again any file that the browser, or a neighbour on this origin, has cleared. */
async function mend() {
  const cache = await caches.open(workbox.core.cacheNames.precache);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  for (const { url, integrity } of BUILD.files) {
    const key = workbox.precaching.getCacheKeyForURL(url);
    if (kept.has(key)) continue;
    const response = await fetch(url, { integrity, cache: "no-cache" });
    await cache.put(key, await workbox.core.copyResponse(response));
  }
}

async function report(page) {
  const whole = await mend().then(
    () => true,
    () => false,
  );
  page.postMessage({ version: BUILD.version, whole });
}

addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(skipWaiting());
  if (event.data === "report") event.waitUntil(report(event.source));
});
