/**
 * The one cache of the site in this folder. Sites in other folders share the origin's caches.
 * @param {string} scope the folder's address
 */
export function openSiteCache(scope) {
  return caches.open(`crazy8 ${new URL(scope).pathname}`);
}

/**
 * What the build tells the service worker about a file.
 * @typedef {object} SiteFile
 * @property {string} url relative to the site
 * @property {string} type its MIME type, whatever the host says
 * @property {string[]} digests SHA-256 in base64: of the file and, if gzipped, of its content.
 *   A file that hosts may rewrite has none.
 */
