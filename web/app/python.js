// Typed requests to the engine, which starts loading as soon as this module does.

import { startEngine } from "../engine/client.js";
import { setState } from "./state.js";

/** @import { ErrorReply, Operations } from "../engine/protocol.js" */

const engine = startEngine((progress) => setState({ progress }));

/** A request that the engine refused. */
export class Refusal extends Error {
  /** @param {ErrorReply["error"]} error */
  constructor({ code, message, option }) {
    super(message);
    this.code = code;
    this.option = option;
  }
}

/**
 * Sends a request once Python is ready, and throws a `Refusal` for an error reply.
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Operations[Op][0]} request
 * @returns {Promise<Operations[Op][1]>}
 */
export async function ask(op, request) {
  const reply = /** @type {Operations[Op][1] | ErrorReply} */ (
    await engine.call({ op, ...request })
  );
  if ("error" in reply) throw new Refusal(reply.error);
  return reply;
}
