import { formatOf } from "./formats.js";
import { scaled } from "./frame.js";
import { PictureError } from "./PictureError.js";

const MAX_MEGABYTES = 50;
/** Just above the largest phone cameras. A small file can hold enough pixels to kill the tab. */
const MAX_MEGAPIXELS = 210;
/** The copy that is kept for cropping: enough to zoom into, and within a phone's canvas limits. */
const WORKING_PIXELS = 6e6;
const WORKING_SIDE = 8192;

/**
 * Opens a file from the gallery, the right way up and scaled down to a working size.
 * @param {Blob} file
 * @returns {Promise<HTMLCanvasElement>}
 * @throws {PictureError}
 */
export async function decodePicture(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new PictureError("too-large", { limit: MAX_MEGABYTES });
  }
  const format = await formatOf(file).catch(() => {
    throw new PictureError("unreadable");
  });
  const refuse = () => {
    if (!format) throw new PictureError("not-a-picture");
    throw new PictureError(format.common ? "damaged" : "unsupported", { format: format.name });
  };

  // A slice drops the type, which was only guessed from the file's name.
  const content = file.slice();
  if ((await countPixels(content).catch(refuse)) > MAX_MEGAPIXELS * 1e6) {
    throw new PictureError("too-many-pixels", { limit: MAX_MEGAPIXELS });
  }
  const bitmap = await createImageBitmap(content).catch(refuse);
  try {
    const { width, height } = bitmap;
    const scale = Math.min(
      1,
      Math.sqrt(WORKING_PIXELS / (width * height)),
      WORKING_SIDE / Math.max(width, height),
    );
    return scaled(bitmap, { x: 0, y: 0, width, height }, width * scale, height * scale);
  } finally {
    bitmap.close();
  }
}

/**
 * Reads a picture's size from its header: an image that is never shown is never decoded.
 * @param {Blob} content
 * @returns {Promise<number>}
 */
async function countPixels(content) {
  const image = new Image();
  const url = URL.createObjectURL(content);
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = reject;
      image.src = url;
    });
    return image.naturalWidth * image.naturalHeight;
  } finally {
    URL.revokeObjectURL(url);
  }
}
