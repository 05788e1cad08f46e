/**
 * @typedef {"too-large" | "too-many-pixels" | "unreadable" | "not-a-picture" | "unsupported"
 *   | "damaged" | "no-memory"} Reason
 */

/** Why a file cannot be used. The details are the variables of the reason's message. */
export class PictureError extends Error {
  /**
   * @param {Reason} reason
   * @param {Record<string, string | number>} details
   */
  constructor(reason, details = {}) {
    super(reason);
    this.reason = reason;
    this.details = details;
  }
}
