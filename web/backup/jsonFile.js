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
 * @returns {Promise<Record<string, any>>}
 */
export async function readJsonObject(file) {
  if (file.size > MAX_MEGABYTES * 1_000_000) {
    throw new BadFile("too-large", { megabytes: MAX_MEGABYTES });
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BadFile("unreadable");
  });
  const text = decode(new Uint8Array(buffer));
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new BadFile("not-json");
  }
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const text = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    // JSON needs no line break, and a mail program may have put one anywhere.
    // biome-ignore lint/suspicious/noControlCharactersInRegex: padding, and DOS's end-of-file mark.
    .replace(/[\r\n\0\x1a]+/g, "")
    .replaceAll("\u00a0", " ")
    .trim();
  if (text === "") throw new BadFile("empty");
  if (!text.startsWith("{") && !text.startsWith("[")) throw new BadFile("wrong-file");
  if (text.endsWith("}") && text.includes("\ufffd")) throw new BadFile("not-unicode");
  return text;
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
