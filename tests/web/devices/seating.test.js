import assert from "node:assert/strict";
import { test } from "node:test";
import { createRoom, dealt, firstMove, SEED, setupOf } from "./room.js";

const away = ({ view }) => view.places.flatMap(({ isAway }, seat) => (isAway ? [seat] : []));
const handOf = ({ table }) => table.own.hand.map(({ card }) => card);

function gathering(seats) {
  const room = createRoom();
  const host = room.addHost();
  host.gather(setupOf(seats));
  return { ...room, host };
}

test("an invitation seats one guest, once", async () => {
  const { host, addGuest, answer, wind } = gathering("person guest guest");
  const [first, second] = [addGuest(), addGuest()];
  const replies = [await answer(host, first), await answer(host, second)];
  assert.equal(host.admit(replies[0]), true);
  await wind(0);
  for (const reply of replies) {
    assert.deepEqual([host.admit(reply), host.view.fault], [false, "used"]);
  }
  assert.deepEqual([first.view.seat, second.view.seat, away(host)], [1, null, [2]]);
});

test("a wrong code leaves the invitation open", async () => {
  const { host, addGuest, answer, wind } = gathering("person guest");
  const reply = await answer(host, addGuest());
  host.admit(host.view.invitation);
  assert.equal(host.view.fault, "is-invitation");
  host.admit(reply);
  await wind(0);
  assert.deepEqual([host.view.fault, host.view.invited], [null, null]);
});

test("a name is tidied, follows its typing, and two guests never look alike", async () => {
  const { host, addGuest, seat, wind } = gathering("guest guest");
  const first = await seat(host, addGuest(`  \u202e<b>Ann</b>\n${"n".repeat(100)}`));
  const second = await seat(host, addGuest("B"));
  second.name = "Bob";
  second.introduce();
  await wind(1000);
  assert.deepEqual(
    first.view.places.map(({ player }) => player),
    [
      { name: `<b>Ann</b>${"n".repeat(30)}`, avatar: "fox" },
      { name: "Bob", avatar: "deer" },
    ],
  );
});

test("a guest out of reach is reported within 15 s, and still seated if it gets through", async () => {
  const { host, addGuest, answer, wind } = gathering("person guest");
  const guest = Object.assign(addGuest(), { isReachable: false });
  host.admit(await answer(host, guest));
  await wind(14_000);
  assert.equal(host.view.fault, "unreachable");
  assert.ok(host.view.invitation);
  guest.connect();
  await wind(0);
  assert.deepEqual([host.view.fault, guest.view.phase], [null, "seated"]);
});

test("a short silence shows nothing, a long one shows who, and no move is lost", async () => {
  const { host, devices, playTo, wind } = await dealt("person guest guest");
  const [, quiet, other] = devices;
  await playTo(1);
  const saved = host.save;
  quiet.wire.holdUp();
  quiet.session.play(firstMove(quiet.table));
  await wind(5000);
  assert.deepEqual([away(host), quiet.view.isHostSilent], [[], false]);
  await wind(6000);
  assert.deepEqual([away(host), away(other), quiet.view.isHostSilent], [[1], [1], true]);
  quiet.wire.release();
  await wind(0);
  assert.deepEqual([away(host), away(other), quiet.view.isHostSilent], [[], [], false]);
  assert.notEqual(host.save, saved);
});

test("a link that closes under a move leaves the guest able to come back to its hand", async () => {
  const { host, devices, playTo, seat, advance, wind } = await dealt("person guest");
  const guest = devices[1];
  await playTo(1);
  const [hand, saved] = [handOf(guest), host.save];
  guest.wire.holdUp();
  guest.session.play(firstMove(guest.table));
  await wind(0);
  guest.wire.ends[0].close();
  await wind(0);
  assert.deepEqual([guest.view.fault, away(host)], ["lost", [1]]);
  await seat(host, guest);
  await wind(1000);
  assert.deepEqual([guest.view.phase, handOf(guest)], ["playing", hand]);
  await advance();
  assert.notEqual(host.save, saved);
});

test("a guest that loses its link at a forced move rests until it is back", async () => {
  const { host, devices, advanceUntil, seat, wind } = await dealt("person guest");
  const guest = devices[1];
  await advanceUntil(() => guest.table.stage === "your-turn" && firstMove(guest.table) === "draw");
  const saved = host.save;
  guest.wire.holdUp();
  guest.playsForcedMoves = true;
  guest.session.hideHand();
  await wind(0);
  guest.wire.ends[0].close();
  const { shown } = guest;
  await wind(60_000);
  assert.deepEqual([guest.shown, host.save], [shown, saved]);
  await seat(host, guest);
  await wind(1000);
  assert.notEqual(host.save, saved);
});

test("after the host's reload each guest gets its own hand, in whatever order they come", async () => {
  const { host, devices, playTo, addHost, addGuest, seat } = await dealt("person guest guest");
  await playTo(0);
  const reloaded = addHost();
  await reloaded.session.resume({ save: host.save, preview: null });
  assert.deepEqual(away(reloaded), [1, 2]);
  for (const place of [2, 1]) {
    const back = await seat(reloaded, addGuest(`Guest ${place}`));
    assert.deepEqual(handOf(back), handOf(devices[place]));
  }
});

test("a seat given to a computer is played, and its guest is told", async () => {
  const { host, devices, playTo, wind } = await dealt("person guest guest");
  await playTo(1);
  host.reseat(1, "easy");
  await wind(1000);
  assert.deepEqual([devices[1].view.fault, away(devices[2])], ["replaced", []]);
  assert.equal(devices[2].table.log.findLast(({ seat }) => seat === 1)?.seat, 1);
  assert.notEqual(host.table.turn, 1);
});

test("a host that thinks better of a new game can invite the guests back to the old", async () => {
  const { host, devices, seat } = await dealt("person guest");
  const hand = handOf(devices[1]);
  host.gather(setupOf("guest person", "family", {}, "later"));
  host.stopGathering();
  assert.deepEqual([host.view.isDealt, away(host)], [true, [1]]);
  assert.deepEqual(handOf(await seat(host, devices[1])), hand);
});

test("eight guests play a round at a host with no seat", async () => {
  const { host, devices, advanceUntil } = await dealt(Array(8).fill("guest").join(" "), "family");
  await advanceUntil(() => host.table.result);
  for (const [seat, guest] of devices.entries()) {
    assert.deepEqual(handOf(guest), host.table.result.hands[seat]);
  }
});

test("guests stay for the next game, and are shown no game that they did not sit down for", async () => {
  const { host, devices, wind } = await dealt("person guest guest");
  const [, first, second] = devices;
  const earlier = host.save;
  host.gather(setupOf("guest person", "family", {}, "later"));
  await host.session.deal(host.view.setup, SEED);
  await wind(0);
  assert.deepEqual([first.table.viewer, first.table.setup.preset], [0, "family"]);
  assert.equal(second.view.fault, "full");

  await host.session.resume({ save: earlier, preview: null });
  await wind(0);
  assert.deepEqual([first.view.fault, first.table.setup.preset], ["closed", "family"]);
});
