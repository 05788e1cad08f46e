/** The build that a service worker belongs to. The build fills it in. */
declare const SITE: { build: string; files: import("./cache.js").SiteFile[] };
