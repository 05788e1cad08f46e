// Reads a JSON file as editors and mail programs leave it, in time linear in its size.

export const MAX_MEGABYTES = 20;
const MAX_DEPTH = 16;
/** Each value costs the parser far more memory than it takes in the file. */
const MAX_VALUES = 500_000;

const CURLY_QUOTES = /[“”„‟«»＂]/g;
/** A brace in a greeting is not followed by a key. */
const OBJECT_START = /\{\s*["“”„‟«»＂]\w/g;
/** A mail program that wraps a list of moves at a space drops the space. */
const MOVE = "(?:draw|pass|call|[2-9TJQKA][CDHSK](?::[CDHS])?)";
const WRAPPED_MOVES = new RegExp(`\\n(?<=[ "“\\n]${MOVE}\\n)(?=${MOVE}[ \\\\\\n])`, "g");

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
 * @param {string} marker The object that holds this text is read, and all around it is ignored.
 * @returns {Promise<Record<string, any>>}
 */
export async function readJsonObject(file, marker) {
  if (file.size > MAX_MEGABYTES * 1_000_000) {
    throw new BadFile("too-large", { megabytes: MAX_MEGABYTES });
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BadFile("unreadable");
  });
  const bytes = new Uint8Array(buffer);
  const text = unwrapped(new TextDecoder(encodingOf(bytes)).decode(bytes));
  if (text === "") throw new BadFile("empty");
  if (!text.includes(marker)) {
    // What is cut before its marker, or is past a limit, is told apart from other JSON.
    if (/^[{[]/.test(text)) endOfValue(text, 0);
    throw new BadFile("wrong-file");
  }
  // Curly quotes are taken as they stand first, as a name may have its own.
  try {
    return parseMarked(text, marker);
  } catch (error) {
    if (text.search(CURLY_QUOTES) < 0) throw error;
    return parseMarked(text.replace(CURLY_QUOTES, '"'), marker);
  }
}

/**
 * JSON starts with an ASCII character, so even without a byte-order mark a zero betrays UTF-16.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/**
 * JSON needs no line break, and a mail program may have put one anywhere, with `>` after it.
 * @param {string} text
 */
function unwrapped(text) {
  // Replacing costs memory for each match.
  if (countUpTo(MAX_VALUES, /[\r\n]+|[\u00a0“”„‟«»＂]/g, text) === MAX_VALUES) throw tooMany();
  return text
    .replace(/[\r\n]+(?:(?:> ?){1,9})?/g, "\n")
    .replace(WRAPPED_MOVES, " ")
    .replaceAll("\n", "")
    .replaceAll("\u00a0", " ")
    .trim();
}

/**
 * @param {number} most
 * @param {RegExp} pattern
 * @param {string} text
 */
function countUpTo(most, pattern, text) {
  let count = 0;
  while (count < most && pattern.test(text)) count += 1;
  return count;
}

/**
 * @param {string} text
 * @param {string} marker
 */
function parseMarked(text, marker) {
  const json = markedObject(text, marker);
  if (json.includes("\ufffd")) throw new BadFile("not-unicode");
  try {
    return JSON.parse(json);
  } catch {
    throw new BadFile("not-json");
  }
}

/**
 * @param {string} text
 * @param {string} marker
 */
function markedObject(text, marker) {
  const starts = new RegExp(OBJECT_START);
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    starts.lastIndex = endOfValue(text, start.index);
    const json = text.slice(start.index, starts.lastIndex);
    if (json.includes(marker)) return json;
  }
  throw new BadFile("not-json");
}

/**
 * Where the object or list that opens at `start` has closed.
 * @param {string} text
 * @param {number} start
 */
function endOfValue(text, start) {
  let depth = 0;
  let values = 0;
  let isInString = false;
  for (let place = start; place < text.length; place += 1) {
    const character = text[place];
    if (character === '"') isInString = !isInString;
    else if (isInString) place += Number(character === "\\");
    else {
      depth += Number("{[".includes(character)) - Number("}]".includes(character));
      values += Number("{[,".includes(character));
    }
    if (depth === 0) return place + 1;
    if (depth > MAX_DEPTH) throw new BadFile("too-deep", { depth: MAX_DEPTH });
    if (values > MAX_VALUES) throw tooMany();
  }
  throw new BadFile("cut-short");
}

function tooMany() {
  return new BadFile("too-many", { values: MAX_VALUES });
}
