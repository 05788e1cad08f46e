/**
 * How picture files begin. Every browser opens the common ones, so one of those that fails is
 * damaged. Order matters: an AVIF file may also carry a HEIF brand.
 */
const FORMATS = [
  { name: "JPEG", common: true, start: /^\xff\xd8\xff/ },
  { name: "PNG", common: true, start: /^\x89PNG/ },
  { name: "GIF", common: true, start: /^GIF8[79]a/ },
  { name: "WebP", common: true, start: /^RIFF.{4}WEBP/s },
  { name: "BMP", common: true, start: /^BM.{4}\0{4}/s },
  { name: "AVIF", common: false, start: /^.{4}ftyp.{0,24}avi[fs]/s },
  { name: "HEIC", common: false, start: /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s },
  { name: "TIFF/RAW", common: false, start: /^(II\*\0|MM\0\*|.{4}ftypcrx)/s },
  { name: "JPEG XL", common: false, start: /^(\xff\n|.{4}JXL )/s },
  { name: "PSD", common: false, start: /^8BPS/ },
  { name: "SVG", common: false, start: /^[^<]{0,8}(<[?!][^>]*>\s*)*<svg[\s>]/ },
];

const HEAD_BYTES = 512;

/**
 * The picture format that a file's first bytes announce, whatever the file is called.
 * @param {Blob} file
 */
export async function formatOf(file) {
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const head = String.fromCharCode(...bytes);
  return FORMATS.find(({ start }) => start.test(head));
}
