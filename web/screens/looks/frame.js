import { PictureError } from "./PictureError.js";

/**
 * @typedef {"avatar" | "back" | "background"} Kind
 * @typedef {{ width: number, height: number }} Size
 * @typedef {{ source: HTMLCanvasElement, size: Size }} Photo Uncropped, and the size to keep it at.
 * @typedef {{ x: number, y: number, width: number, height: number }} Area
 * @typedef {object} Framing Which part of a picture is used.
 * @property {number} zoom 1 takes as much as fits.
 * @property {number} x From 0, against the left edge, to 1, against the right.
 * @property {number} y From 0, against the top, to 1, against the bottom.
 */

/** @type {Framing} */
export const CENTRED = { zoom: 1, x: 0.5, y: 0.5 };

export const MAX_ZOOM = 4;

const FIXED_SIZES = { avatar: { width: 256, height: 256 }, back: { width: 360, height: 520 } };
const BACKGROUND_PIXELS = 1400 * 1400;
/** A window that is longer than this for its width is hardly one to play in. */
const LONGEST_SHAPE = 2.5;

/** Under transparent parts: a middle tone, on which black and white drawings both show. */
const GROUND = "#8fa9a0";
const JPEG_QUALITY = 0.8;

/**
 * The size at which a picture is kept. A background takes the screen's shape, so that all that the
 * cropper shows is seen.
 * @param {Kind} kind
 * @param {Size} screen
 * @returns {Size}
 */
export function storedSize(kind, screen) {
  if (kind !== "background") return FIXED_SIZES[kind];
  const shape = clamp(screen.width / screen.height, 1 / LONGEST_SHAPE, LONGEST_SHAPE);
  const height = Math.sqrt(BACKGROUND_PIXELS / shape);
  return { width: Math.round(height * shape), height: Math.round(height) };
}

/**
 * The part of a picture that a framing takes.
 * @param {Photo} photo
 * @param {Framing} framing
 * @returns {Area}
 */
export function cropArea({ source, size }, { zoom, x, y }) {
  const scale = Math.min(source.width / size.width, source.height / size.height) / zoom;
  const width = size.width * scale;
  const height = size.height * scale;
  return { x: (source.width - width) * x, y: (source.height - height) * y, width, height };
}

/**
 * Zooms by `stretch`, and takes what lay at one point of the frame to another, as far as the
 * picture reaches. The frame's sides run from 0 to 1.
 * @param {Photo} photo
 * @param {Framing} framing
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 * @param {number} stretch
 * @returns {Framing}
 */
export function moveFraming(photo, framing, from, to, stretch) {
  const zoom = clamp(framing.zoom * stretch, 1, MAX_ZOOM);
  const before = cropArea(photo, framing);
  const after = cropArea(photo, { ...framing, zoom });

  /**
   * @param {"x" | "y"} axis
   * @param {"width" | "height"} side
   */
  function position(axis, side) {
    const held = before[axis] + from[axis] * before[side];
    const slack = photo.source[side] - after[side];
    return slack < 1 ? framing[axis] : clamp((held - to[axis] * after[side]) / slack, 0, 1);
  }

  return { zoom, x: position("x", "width"), y: position("y", "height") };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/**
 * Crops and scales a picture for storing. Drawing it afresh also drops the photo's metadata.
 * @param {Photo} photo
 * @param {Framing} framing
 * @returns {string} a JPEG as a data: URL
 */
export function encodePicture(photo, framing) {
  const { width, height } = photo.size;
  let area = cropArea(photo, framing);
  let canvas = photo.source;
  // Some browsers skip pixels when they shrink by more than half at once.
  while (area.width > width * 2) {
    canvas = scaled(canvas, area, area.width / 2, area.height / 2);
    area = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  }
  return scaled(canvas, area, width, height).toDataURL("image/jpeg", JPEG_QUALITY);
}

/**
 * A new, opaque canvas that holds an area of a picture.
 * @param {CanvasImageSource} source
 * @param {Area} area
 * @param {number} width
 * @param {number} height
 */
export function scaled(source, area, width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  paint(canvas, source, area);
  return canvas;
}

/**
 * Fills a canvas with an area of a picture.
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasImageSource} source
 * @param {Area} area
 */
export function paint(canvas, source, { x, y, width, height }) {
  const context = canvas.getContext("2d");
  if (!context) throw new PictureError("no-memory");
  context.fillStyle = GROUND;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, x, y, width, height, 0, 0, canvas.width, canvas.height);
}
