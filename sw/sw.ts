import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

// The cache's name ends in our scope. Workbox's own clean-up is not used: it also deletes the caches of apps below us.
setCacheNameDetails({ prefix: 'reversi' });
precacheAndRoute(self.__WB_MANIFEST);

// Only our own page, with any query: other paths under the scope may belong to another app.
const folder = new URL('.', self.location.href).pathname.replace(/[^\w/]/g, '\\$&');
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('index.html'), {
    allowlist: [new RegExp(`^${folder}(index\\.html)?(\\?|$)`)],
  }),
);

clientsClaim();
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
