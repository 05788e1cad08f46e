// The host's invitations: one is open at a time, and each lets one guest in, once.

import { CodeError, readCode } from "../../platform/link/codes.js";

/** @import { Clock } from "../../platform/clock.js" */
/** @import { CodeFault } from "../../platform/link/codes.js" */
/** @import { Line } from "../../platform/link/line.js" */
/** @import { Invitation, PairingError } from "../../platform/link/peer.js" */

/** @typedef {CodeFault | PairingError["fault"] | "used" | "unknown" | "unreachable"} Fault */

/**
 * @typedef {object} DoorView
 * @property {string | null} invitation Its code.
 * @property {boolean} isConnecting
 * @property {Fault | null} fault What went wrong last.
 */

/** When to tell the host that a guest cannot be reached, and when to stop trying. */
const PATIENCE_MS = 12_000;
const LAST_HOPE_MS = 60_000;

/**
 * @param {object} ports
 * @param {() => Promise<Invitation>} ports.invite
 * @param {Clock} ports.clock
 * @param {() => void} ports.onChange
 */
export function createDoor({ invite, clock, onChange }) {
  /** @type {Invitation | null} */
  let open = null;
  /** @type {Invitation | null} */
  let connecting = null;
  /** @type {Fault | null} */
  let fault = null;
  let isPreparing = false;
  /** @type {Set<number>} */
  const used = new Set();

  /** Makes sure that an invitation is on show, unless a guest is on the way in. */
  async function prepare() {
    if (open || connecting || isPreparing || isShut()) return;
    isPreparing = true;
    try {
      open = await invite();
    } catch (error) {
      fault = /** @type {Partial<PairingError>} */ (error).fault ?? "unsupported";
    }
    isPreparing = false;
    onChange();
  }

  function isShut() {
    return fault === "unsupported" || fault === "no-network";
  }

  /**
   * Takes a guest's reply, and says whether it answers the open invitation.
   * @param {string} text
   * @param {(line: Line) => Promise<void>} welcome Resolves once the guest has a seat.
   */
  function admit(text, welcome) {
    try {
      const reply = readCode(text, "reply");
      if (open?.id === reply.id) {
        open.accept(reply);
        connect(open, welcome);
        return true;
      }
      fault = used.has(reply.id) ? "used" : "unknown";
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      fault = error.fault;
    }
    onChange();
    return false;
  }

  /**
   * @param {Invitation} invitation
   * @param {(line: Line) => Promise<void>} welcome
   */
  async function connect(invitation, welcome) {
    used.add(invitation.id);
    connecting = invitation;
    open = null;
    /** @param {Fault | null} outcome */
    function report(outcome) {
      if (connecting === invitation) connecting = null;
      fault = outcome;
      onChange();
    }
    const stopWaiting = clock.after(PATIENCE_MS, () => report("unreachable"));
    const keepOpen = clock.after(LAST_HOPE_MS, invitation.close);
    fault = null;
    onChange();

    const line = await invitation.line;
    if (!line) return;
    await welcome(line);
    stopWaiting();
    keepOpen();
    report(null);
  }

  /** Withdraws the invitation, so that the next is made afresh, on whatever network there is now. */
  function reset() {
    open?.close();
    open = null;
    fault = null;
  }

  /** @returns {DoorView} */
  const view = () => ({ invitation: open?.code ?? null, isConnecting: connecting !== null, fault });
  return { prepare, admit, reset, view };
}
