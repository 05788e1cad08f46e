// Whole messages over a data channel, and a heartbeat that tells when the other end falls silent.

/** @import { Clock } from "../clock.js" */

/**
 * @typedef {object} Listener
 * @property {(text: string | null) => void} onMessage Null stands for one that is too long to take.
 * @property {(isSilent: boolean) => void} onSilence
 * @property {() => void} onClose
 */

/**
 * @typedef {object} Line
 * @property {(listener: Listener, longest: number) => void} listen `longest` is in characters.
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/** At three bytes each, this many characters stay within the 64 kB that every browser takes. */
const PIECE = 16_000;
/** A piece's first character says whether the message goes on. */
const MORE = "+";
const LAST = ".";
const BEAT = "!";
const BEAT_MS = 2000;
/** Counted in beats, not by the clock, so that a page waking from sleep blames nobody. */
const BEATS_TO_SILENCE = 4;
/** Time for a last message to leave before the connection goes. */
const LINGER_MS = 1500;

/**
 * @param {RTCPeerConnection} connection
 * @param {RTCDataChannel} channel An open one.
 * @param {Clock} clock
 * @returns {Line}
 */
export function createLine(connection, channel, clock) {
  let isClosed = false;
  let stopBeating = () => {};

  /** @param {string} piece */
  function put(piece) {
    if (channel.readyState !== "open") return;
    try {
      channel.send(piece);
    } catch {
      // Its queue is full. What follows a lost piece would make no sense.
      channel.close();
    }
  }

  /** @param {string} text */
  function send(text) {
    let rest = text;
    while (rest.length > PIECE) {
      const end = /[\ud800-\udbff]/.test(rest[PIECE - 1]) ? PIECE - 1 : PIECE;
      put(MORE + rest.slice(0, end));
      rest = rest.slice(end);
    }
    put(LAST + rest);
  }

  function close() {
    if (isClosed) return;
    isClosed = true;
    stopBeating();
    channel.close();
    clock.after(LINGER_MS, () => connection.close());
  }

  /** @type {Line["listen"]} */
  function listen({ onMessage, onSilence, onClose }, longest) {
    let unanswered = 0;
    /** @type {string | null} */
    let received = "";

    function beat() {
      put(BEAT);
      stopBeating = clock.after(BEAT_MS, beat);
      unanswered += 1;
      if (unanswered === BEATS_TO_SILENCE + 1) onSilence(true);
    }

    function end() {
      if (isClosed) return;
      close();
      onClose();
    }

    channel.onmessage = ({ data }) => {
      if (isClosed) return;
      const wasSilent = unanswered > BEATS_TO_SILENCE;
      unanswered = 0;
      if (wasSilent) onSilence(false);
      if (data === BEAT) return;
      const piece = typeof data === "string" ? data : LAST;
      const fits = received !== null && received.length + piece.length - 1 <= longest;
      received = fits ? received + piece.slice(1) : null;
      if (piece[0] === MORE) return;
      const message = received;
      received = "";
      onMessage(message);
    };
    channel.onclose = end;
    connection.onconnectionstatechange = () => {
      if (connection.connectionState === "failed") end();
    };
    beat();
  }

  return { listen, send, close };
}
