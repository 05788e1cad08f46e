import { like, someOf } from "../checks.js";

/** @import { Pictures } from "../../core/settings.js" */

const isPicture = like(/^data:image\/(jpeg|png|webp);base64,[\w+/]+=*$/);

/** @type {Record<keyof Pictures, import("../checks.js").Check>} */
const CHECKS = {
  avatar: isPicture,
  back: isPicture,
  background: isPicture,
  avatarSpare: isPicture,
  backSpare: isPicture,
  backgroundSpare: isPicture,
};

/** @type {import("../formats.js").Format<Pictures>} */
export const pictures = {
  format: "crazy8-pictures",
  empty: {},
  isSound: someOf(CHECKS),
  count: (held) => Object.keys(held).length,
};
