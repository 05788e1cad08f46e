// Retry: load the page again, past every cache that may hold a damaged file.

var HOST_TIMEOUT_MS = 5000;

/** Drop the service worker, but only if the host can take its place. */
function leaveOfflineCopy() {
  var scope = new URL(".", location.href).href;
  var signal = AbortSignal.timeout(HOST_TIMEOUT_MS);
  return fetch(location.pathname, { cache: "reload", signal: signal })
    .then(function (response) {
      return response.ok ? navigator.serviceWorker.getRegistration() : undefined;
    })
    .then(function (registration) {
      return registration && registration.scope === scope && registration.unregister();
    });
}

function reload() {
  // assets.js reads this after the reload. Unlike storage, history cannot be switched off.
  history.replaceState({ refetch: true }, "");
  location.reload();
}

export function retry() {
  var isServedFromCopy = navigator.serviceWorker && navigator.serviceWorker.controller;
  if (isServedFromCopy) leaveOfflineCopy().then(reload, reload);
  else reload();
}
