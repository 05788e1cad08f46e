import { useRef, useState } from "preact/hooks";
import { state } from "../../core/state.js";
import { changePictures } from "../../storage/pictures.js";
import { decodePicture } from "./decode.js";
import { CENTRED, encodePicture, storedSize } from "./frame.js";
import { PictureError } from "./PictureError.js";

/** @import { Message } from "../../i18n/messages.js" */
/** @import { Framing, Kind, Photo } from "./frame.js" */

/**
 * The player's own picture of one kind, and all that can be done with it. While a drawn design is
 * in use the picture is kept as a spare. Whatever fails leaves the old picture as it was.
 * @param {Kind} kind
 */
export function usePicture(kind) {
  const spare = /** @type {const} */ (`${kind}Spare`);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState(/** @type {Message | null} */ (null));
  // The uncropped picture is never stored, so it can be reframed only while the panel is open.
  const [photo, setPhoto] = useState(/** @type {Photo | null} */ (null));
  // A choice shows at once, before storage has answered.
  const [wish, setWish] = useState(/** @type {boolean | null} */ (null));
  const queue = useRef(Promise.resolve());

  /**
   * Runs changes one by one, so that a slow photo cannot overtake a later choice.
   * @param {() => Promise<unknown>} change
   */
  function attempt(change) {
    setProblem(null);
    queue.current = queue.current.then(change).then(
      () => setProblem(null),
      (error) => setProblem(explain(error)),
    );
  }

  /** @param {string | null} dataUrl */
  const store = (dataUrl) => changePictures({ [kind]: dataUrl, [spare]: null });

  /** @param {Blob} file */
  async function load(file) {
    setBusy(true);
    try {
      const size = storedSize(kind, { width: innerWidth, height: innerHeight });
      const decoded = { source: await decodePicture(file), size };
      await store(encodePicture(decoded, CENTRED));
      setPhoto(decoded);
    } finally {
      setBusy(false);
    }
  }

  /** @param {boolean} isWanted */
  async function switchTo(isWanted) {
    const [from, to] = isWanted ? [spare, kind] : [kind, spare];
    if (state.pictures[from]) await changePictures({ [to]: state.pictures[from], [from]: null });
  }

  return {
    dataUrl: state.pictures[kind] ?? state.pictures[spare],
    isInUse: wish ?? kind in state.pictures,
    isBusy,
    problem,
    photo,
    /** @param {Blob} file */
    choose: (file) => attempt(() => load(file)),
    /** @param {Framing} framing */
    reframe: (framing) => photo && attempt(() => store(encodePicture(photo, framing))),
    /** @param {boolean} isWanted */
    setInUse(isWanted) {
      setWish(isWanted);
      attempt(() => switchTo(isWanted).finally(() => setWish(null)));
    },
    remove: () => attempt(() => store(null).then(() => setPhoto(null))),
  };
}

/**
 * @param {unknown} error
 * @returns {Message}
 */
function explain(error) {
  if (error instanceof PictureError) {
    return { key: `picture-${error.reason}`, variables: error.details };
  }
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return { key: isFull ? "picture-storage-full" : "picture-storage-refused" };
}
