// Reads a QR code through the camera, or from a photo.

import decodeQR from "qr/decode.js";

const FRAME_MS = 120;
/** A code that fills a third of the picture is still read at this size, and a phone keeps up. */
const FRAME_SIDE = 960;
const PHOTO_SIDES = [1200, 600, 2400];

/**
 * Shows the camera in `video`, and reports each text that it sees until `signal` is aborted.
 * Rejects if there is no camera, or no permission.
 * @param {HTMLVideoElement} video
 * @param {(text: string) => void} onText
 * @param {AbortSignal} signal
 */
export async function watchCamera(video, onText, signal) {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1280 } },
  });
  const canvas = document.createElement("canvas");
  try {
    video.srcObject = stream;
    while (!signal.aborted) {
      const { videoWidth, videoHeight } = video;
      const text = videoWidth > 0 && read(canvas, video, [videoWidth, videoHeight], FRAME_SIDE);
      if (text) onText(text);
      await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/**
 * Resolves with the text of the code in a picture file, or null.
 * @param {Blob} file
 */
export async function readPhoto(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  const canvas = document.createElement("canvas");
  try {
    // A photo of a screen shows its pixels, which blur away at one size or another.
    for (const side of PHOTO_SIDES) {
      const text = read(canvas, picture, [picture.width, picture.height], side);
      if (text) return text;
    }
    return null;
  } finally {
    picture.close();
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasImageSource} source
 * @param {[number, number]} size
 * @param {number} longestSide
 */
function read(canvas, source, [width, height], longestSide) {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return null;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  try {
    // Bounded by effort, not by time, so that a slow phone reads what a fast one does.
    return decodeQR(pixels, { effort: 8, timeLimit: Infinity });
  } catch {
    return null;
  }
}
