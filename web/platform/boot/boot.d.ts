/** Why the game cannot go on. Each has its texts in boot.ftl. */
type FailureCause = "download" | "old-browser" | "no-webassembly" | "crashed";

/** The modules that one bundle offers to later ones, by path: see bundles.js. */
declare var crazy8Modules: Record<string, object>;

/** The messages of boot.ftl, by language tag. The build fills them in. */
declare const BOOT_TEXTS: Record<string, Record<string, string>>;

interface WindowEventMap {
  "crazy8:failure": CustomEvent<FailureCause>;
}
