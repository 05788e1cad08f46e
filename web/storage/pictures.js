import { setState } from "../core/state.js";
import { inTime, transact } from "./database.js";

/** @import { Pictures } from "../core/settings.js" */

/**
 * Stores pictures, or with null removes them, and then shows the change. If storage is full or
 * refused this rejects, and the old pictures stay.
 * @param {Partial<Record<keyof Pictures, string | null>>} patch
 */
export async function changePictures(patch) {
  const saving = transact(["pictures"], ({ found, put }) => {
    const entries = Object.entries({ ...found.pictures?.pictures, ...patch });
    const pictures = Object.fromEntries(entries.filter(([, dataUrl]) => dataUrl));
    put("pictures", { pictures });
    return pictures;
  });
  await inTime(saving.then((pictures) => setState({ pictures })));
}
