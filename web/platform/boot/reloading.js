// What a page that reloads itself tells the next one. Unlike storage, history cannot be switched
// off, and belongs to one tab.

/** @typedef {{ refetch?: boolean, showsMenu?: boolean }} ReloadNote */

/**
 * The note that this page was started with. A further reload does not get it again.
 * @type {ReloadNote}
 */
export const reloadNote = history.state?.reloadNote ?? {};
if (history.state?.reloadNote) history.replaceState(null, "");

/** @param {ReloadNote} note */
export function reloadWith(note) {
  history.replaceState({ reloadNote: note }, "");
  location.reload();
}
