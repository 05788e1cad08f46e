// Reads a JSON file as editors and mail programs leave it, in time linear in its size.

export const MAX_MEGABYTES = 20;
const MAX_DEPTH = 16;

/** A file that cannot be imported. Its message's key is `backup-` and the code. */
export class BadFile extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [variables]
   */
  constructor(code, variables) {
    super(code);
    this.reason = { key: `backup-${code}`, variables };
  }
}

/**
 * @param {Blob} file
 * @param {string} marker If the file holds this text, whatever is around its object is ignored.
 * @returns {Promise<Record<string, any>>}
 */
export async function readJsonObject(file, marker) {
  if (file.size > MAX_MEGABYTES * 1_000_000) {
    throw new BadFile("too-large", { megabytes: MAX_MEGABYTES });
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BadFile("unreadable");
  });
  const whole = decode(new Uint8Array(buffer));
  if (whole === "") throw new BadFile("empty");
  const text = whole.includes(marker) ? outermostObject(whole) : whole;
  if (!/^[{[]/.test(text)) throw new BadFile("wrong-file");
  checkNesting(text);
  if (text.includes("\ufffd")) throw new BadFile("not-unicode");
  try {
    return JSON.parse(text);
  } catch {
    throw new BadFile("not-json");
  }
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  // JSON needs no line break, and a mail program may have put one anywhere.
  const oneLine = text.replace(/[\r\n]+/g, "");
  return oneLine.replaceAll("\u00a0", " ").trim();
}

/**
 * Drops a greeting, a signature or padding.
 * @param {string} text
 */
function outermostObject(text) {
  return text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1 || undefined);
}

/**
 * JSON starts with an ASCII character, so even without a byte-order mark a zero betrays UTF-16.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** @param {string} text */
function checkNesting(text) {
  let depth = 0;
  let isInString = false;
  for (let place = 0; place < text.length; place += 1) {
    const character = text[place];
    if (character === '"') isInString = !isInString;
    else if (isInString) place += Number(character === "\\");
    else if (character === "{" || character === "[") depth += 1;
    else if (character === "}" || character === "]") depth -= 1;
    if (depth > MAX_DEPTH) throw new BadFile("too-deep", { depth: MAX_DEPTH });
  }
  if (depth > 0) throw new BadFile("cut-short");
}
