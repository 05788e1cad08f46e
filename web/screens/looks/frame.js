import { PictureError } from "./PictureError.js";

/**
 * @typedef {"avatar" | "back" | "background"} Kind
 * @typedef {{ x: number, y: number, width: number, height: number }} Area
 * @typedef {object} Framing Which part of a picture is used.
 * @property {number} zoom 1 takes as much as fits.
 * @property {number} x From 0, against the left edge, to 1, against the right.
 * @property {number} y From 0, against the top, to 1, against the bottom.
 */

/** @type {Framing} */
export const CENTRED = { zoom: 1, x: 0.5, y: 0.5 };

/** The stored sizes. A background is square, to serve a screen held either way. */
export const SIZES = {
  avatar: { width: 256, height: 256 },
  back: { width: 360, height: 520 },
  background: { width: 1400, height: 1400 },
};

/** Under transparent parts: a middle tone, on which black and white drawings both show. */
const GROUND = "#8fa9a0";
const JPEG_QUALITY = 0.8;

/**
 * The part of a picture that a framing takes.
 * @param {{ width: number, height: number }} source
 * @param {Kind} kind
 * @param {Framing} framing
 * @returns {Area}
 */
export function cropArea(source, kind, { zoom, x, y }) {
  const size = SIZES[kind];
  const scale = Math.min(source.width / size.width, source.height / size.height) / zoom;
  const width = size.width * scale;
  const height = size.height * scale;
  return { x: (source.width - width) * x, y: (source.height - height) * y, width, height };
}

/**
 * Crops and scales a picture for storing. Drawing it afresh also drops the photo's metadata.
 * @param {HTMLCanvasElement} source
 * @param {Kind} kind
 * @param {Framing} framing
 * @returns {string} a JPEG as a data: URL
 */
export function encodePicture(source, kind, framing) {
  const { width, height } = SIZES[kind];
  let area = cropArea(source, kind, framing);
  let canvas = source;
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
