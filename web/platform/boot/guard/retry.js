// Retry: load the page again, past every cache that may hold a damaged file. With nowhere to load
// it from, stay: the browser's own error page has no way back.

var HOST_TIMEOUT_MS = 8000;

function isHostThere() {
  var isOneFileGame = !document.querySelector("link[rel=manifest]");
  // The one-file game may fetch nothing, so it has only the browser's word.
  if (isOneFileGame) return Promise.resolve(navigator.onLine);
  var options = {
    cache: /** @type {const} */ ("reload"),
    signal: AbortSignal.timeout(HOST_TIMEOUT_MS),
  };
  return fetch(location.pathname, options).then(function (response) {
    return response.ok;
  });
}

function isPageInOfflineCopy() {
  if (!navigator.serviceWorker.controller) return false;
  return caches.match("index.html", { ignoreSearch: true }).then(Boolean);
}

function leaveOfflineCopy() {
  var scope = new URL(".", location.href).href;
  return navigator.serviceWorker.getRegistration().then(function (registration) {
    return registration && registration.scope === scope && registration.unregister();
  });
}

/**
 * Whatever the browser lacks or refuses counts as no.
 * @param {() => unknown} step
 */
function attempt(step) {
  return Promise.resolve()
    .then(step)
    .then(Boolean, function () {
      return false;
    });
}

function reload() {
  // assets.js reads this after the reload. Unlike storage, history cannot be switched off.
  history.replaceState({ refetch: true }, "");
  location.reload();
}

/** @param {() => void} onNoConnection */
export function retry(onNoConnection) {
  if (location.protocol === "file:") {
    reload();
    return;
  }
  attempt(isHostThere).then(function (isThere) {
    if (isThere) return attempt(leaveOfflineCopy).then(reload);
    return attempt(isPageInOfflineCopy).then(function (isKept) {
      if (isKept) reload();
      else onNoConnection();
    });
  });
}
