// Pairs two browsers by WebRTC with no server of any kind: the host invites, and a guest replies.

import { clock } from "../clock.js";
import { writeCode } from "./codes.js";
import { candidatesOf, contactIn, descriptionOf } from "./description.js";
import { createLine } from "./line.js";

/** @import { Code, Contact } from "./codes.js" */
/** @import { Line } from "./line.js" */

/**
 * One end of a pairing.
 * @typedef {object} Pairing
 * @property {string} code For the other device to read.
 * @property {Promise<Line | null>} line Null if the attempt has ended without one.
 * @property {() => void} close
 */

/** @typedef {Pairing & { id: number, accept(reply: Code): void }} Invitation */

const GATHER_MS = 5000;
const KNOCK_MS = 2000;
/** Ten minutes' worth. */
const MOST_KNOCKS = 300;
const FIRST_IDLE_PORT = 61000;

/** This browser cannot pair: it has no WebRTC, or no local network that it will reveal. */
export class PairingError extends Error {
  /** @param {"unsupported" | "no-network"} fault */
  constructor(fault) {
    super(`No link can be made: ${fault}`);
    this.fault = fault;
  }
}

/** @returns {Promise<Invitation>} */
export async function invite() {
  const { connection, channel, line, close } = createEnd();
  const [id] = crypto.getRandomValues(new Uint16Array(1));
  const contact = await gather(connection, close);

  /** @param {Code} reply */
  function accept(reply) {
    connection
      .setRemoteDescription(descriptionOf("answer", reply.contact))
      .then(
        () => keepKnocking(connection, channel, { own: contact, other: reply.contact }, close),
        close,
      );
  }
  return { id, code: writeCode({ kind: "invitation", id, contact }), line, close, accept };
}

/**
 * @param {Code} invitation
 * @returns {Promise<Pairing>}
 */
export async function reply({ id, contact: host }) {
  const { connection, channel, line, close } = createEnd();
  await connection.setRemoteDescription(descriptionOf("offer", host));
  const contact = await gather(connection, close);
  keepKnocking(connection, channel, { own: contact, other: host }, close);
  return { code: writeCode({ kind: "reply", id, contact }), line, close };
}

function createEnd() {
  if (typeof RTCPeerConnection !== "function") throw new PairingError("unsupported");
  const connection = new RTCPeerConnection({ iceServers: [] });
  const channel = connection.createDataChannel("crazy8", { negotiated: true, id: 0 });
  let giveUp = () => {};
  /** @type {Promise<Line | null>} */
  const line = new Promise((resolve) => {
    channel.onopen = () => resolve(createLine(connection, channel, clock));
    giveUp = () => resolve(null);
  });
  function close() {
    giveUp();
    connection.close();
  }
  channel.onclose = close;
  return { connection, channel, line, close };
}

/**
 * @param {RTCPeerConnection} connection
 * @param {() => void} close
 */
async function gather(connection, close) {
  const contact = () => contactIn(connection.localDescription?.sdp ?? "");
  await connection.setLocalDescription();
  await new Promise((resolve) => {
    const check = () => connection.iceGatheringState === "complete" && resolve(undefined);
    connection.onicegatheringstatechange = check;
    // One slow interface can hold up the end for long after the others are known.
    clock.after(GATHER_MS, () => resolve(undefined));
    check();
  });
  if (contact().places.length > 0) return contact();
  close();
  throw new PairingError("no-network");
}

/**
 * Names the other's addresses again and again: a browser looks an mDNS name up only once, and the
 * question is easily lost, or comes before the other is answering.
 * @param {RTCPeerConnection} connection
 * @param {RTCDataChannel} channel
 * @param {{ own: Contact, other: Contact }} contacts
 * @param {() => void} giveUp
 */
function keepKnocking(connection, channel, contacts, giveUp, knock = 0) {
  if (channel.readyState !== "connecting" || connection.signalingState === "closed") return;
  if (knock === MOST_KNOCKS) {
    giveUp();
    return;
  }
  const places = [...contacts.other.places, ...idlePlaces(contacts.own, knock)];
  for (const candidate of candidatesOf(places)) {
    connection.addIceCandidate(candidate).catch(() => {});
  }
  clock.after(KNOCK_MS, () => keepKnocking(connection, channel, contacts, giveUp, knock + 1));
}

/**
 * Firefox gives up for good after five seconds with no check under way, long before a person has
 * carried the reply across. Checking an idle port of its own device keeps it waiting.
 * @param {Contact} own
 * @param {number} knock
 */
function idlePlaces({ places: [{ address }] }, knock) {
  return navigator.userAgent.includes("Firefox/")
    ? [{ address, port: FIRST_IDLE_PORT + knock }]
    : [];
}
