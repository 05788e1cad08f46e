/** Why the game cannot go on. Each has its texts in boot.ftl. */
type FailureCause = "download" | "old-browser" | "no-webassembly" | "crashed";

type ModuleExports = Record<string, unknown>;
type ModuleFactory = (
  require: (name: string) => ModuleExports,
  module: { exports: ModuleExports },
) => void;

/** How the bundle's chunks find each other: see chunks.js. */
declare var crazy8Chunks: {
  define(name: string, factory: ModuleFactory): void;
  load(assets: string[], name: string): Promise<ModuleExports>;
  start(name: string): void;
};

/** The messages of boot.ftl, by language tag. The build fills them in. */
declare const BOOT_TEXTS: Record<string, Record<string, string>>;

interface WindowEventMap {
  "crazy8:failure": CustomEvent<FailureCause>;
}
