import { setState } from "../app/state.js";
import { inTime, transact } from "./database.js";

/** @import { Pictures } from "../app/settings.js" */

/**
 * Stores a picture, or with null removes it, and then shows the change. If storage is full or
 * refused this rejects, and the old picture stays.
 * @param {keyof Pictures} kind
 * @param {string | null} dataUrl
 */
export async function savePicture(kind, dataUrl) {
  const saving = transact(["pictures"], ({ found, put }) => {
    const pictures = { ...found.pictures?.pictures };
    if (dataUrl === null) delete pictures[kind];
    else pictures[kind] = dataUrl;
    put("pictures", { pictures });
    return pictures;
  });
  await inTime(saving.then((pictures) => setState({ pictures })));
}
