import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/messages.js";
import { CENTRED, cropArea, paint, SIZES } from "./frame.js";
import "./Cropper.css";

/** @import { Framing, Kind } from "./frame.js" */

const MAX_ZOOM = 4;
const CANVAS_WIDTH = 360;

/**
 * Lets the player choose the part of a picture to use, by dragging it or with sliders.
 * @param {object} props
 * @param {Kind} props.kind
 * @param {HTMLCanvasElement} props.source
 * @param {boolean} props.isShown
 * @param {(framing: Framing) => void} props.onChange Called when a drag or slide ends.
 */
export function Cropper({ kind, source, isShown, onChange }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const grip = useRef(/** @type {{ start: PointerEvent, from: Framing } | null} */ (null));
  const [framed, setFramed] = useState({ source, framing: CENTRED });
  const framing = framed.source === source ? framed.framing : CENTRED;
  const area = cropArea(source, kind, framing);
  const slack = { x: source.width - area.width, y: source.height - area.height };

  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, source, area);
  }, [source, framing]);

  /** @param {Partial<Framing>} change */
  function adjust(change) {
    const adjusted = { ...framing, ...change };
    setFramed({ source, framing: adjusted });
    return adjusted;
  }

  /** @param {PointerEvent} event */
  function take(event) {
    canvas.current?.setPointerCapture(event.pointerId);
    grip.current ??= { start: event, from: framing };
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    if (!canvas.current || grip.current?.start.pointerId !== event.pointerId) return null;
    const { start, from } = grip.current;
    const scale = area.width / canvas.current.clientWidth;
    return adjust({
      x: shifted(from.x, (start.clientX - event.clientX) * scale, slack.x),
      y: shifted(from.y, (start.clientY - event.clientY) * scale, slack.y),
    });
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const dragged = event.type === "pointerup" ? drag(event) : framing;
    if (!dragged) return;
    grip.current = null;
    onChange(dragged);
  }

  /** @param {keyof Framing} part */
  const slider = (part) => (
    <label>
      <span class="caption">{t(`picture-${part}`)}</span>
      <input
        type="range"
        min={part === "zoom" ? 1 : 0}
        max={part === "zoom" ? MAX_ZOOM : 1}
        step={0.05}
        value={framing[part]}
        disabled={part !== "zoom" && slack[part] < 1}
        onInput={(event) => adjust({ [part]: event.currentTarget.valueAsNumber })}
        onChange={(event) => onChange(adjust({ [part]: event.currentTarget.valueAsNumber }))}
      />
    </label>
  );

  return (
    <div class="looks-cropper" hidden={!isShown}>
      <canvas
        ref={canvas}
        width={CANVAS_WIDTH}
        height={(CANVAS_WIDTH * SIZES[kind].height) / SIZES[kind].width}
        role="img"
        aria-label={t("picture-crop")}
        onPointerDown={take}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
      />
      <div>
        {slider("zoom")}
        {slider("x")}
        {slider("y")}
      </div>
    </div>
  );
}

/**
 * A position from 0 to 1, moved by some pixels out of the `slack` that it spans.
 * @param {number} position
 * @param {number} pixels
 * @param {number} slack
 */
function shifted(position, pixels, slack) {
  return slack < 1 ? position : Math.min(1, Math.max(0, position + pixels / slack));
}
