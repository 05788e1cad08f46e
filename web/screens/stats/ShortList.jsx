import { useState } from "preact/hooks";
import { t } from "../../i18n/messages.js";

const SHOWN_AT_FIRST = 4;

/**
 * The first few items, and a button that shows the rest.
 * @param {{ kind: string, items: import("preact").ComponentChildren[] }} props `kind` is a class.
 */
export function ShortList({ kind, items }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      <ol class={`stats-list ${kind}`}>{isWhole ? items : items.slice(0, SHOWN_AT_FIRST)}</ol>
      {items.length > SHOWN_AT_FIRST && (
        <button type="button" class="button quiet stats-more" onClick={() => setWhole(!isWhole)}>
          {isWhole ? t("stats-show-fewer") : t("stats-show-all", { count: items.length })}
        </button>
      )}
    </>
  );
}
