import { Icon } from "../art/Icon.jsx";
import "./Row.css";

/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "../art/Icon.jsx" */

/**
 * A line that leads somewhere else. Any further props become the button's attributes.
 * @param {{
 *   label: string,
 *   note?: string | undefined,
 *   icon?: IconName,
 *   picture?: ComponentChildren,
 *   onClick: () => unknown,
 * }} props
 */
export function Row({ label, note, icon, picture, ...attributes }) {
  return (
    <button type="button" class="row" {...attributes}>
      {(icon || picture) && (
        <span class="row-picture">{icon ? <Icon name={icon} /> : picture}</span>
      )}
      <span class="row-text">
        <span class="row-label">{label}</span> {note && <span class="row-note">{note}</span>}
      </span>
      <Icon name="forward" />
    </button>
  );
}
