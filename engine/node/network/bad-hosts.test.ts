import { expect, onTestFinished, test } from "vitest";
import { foundContest } from "../../game/contest/assembly.ts";
import { lineOf } from "../../game/json-lines.ts";
import { arenaPack } from "../../game/network/test-arena.ts";
import { loopback } from "./address.ts";
import { listen } from "./tcp.ts";
import { TestParty } from "./test-party.ts";

const pack = arenaPack();
const skirmish = { scenario: "one", seats: [{}, {}] };
const person = (seat) => ({ seat, playerName: "Ada" });
const begin = (...seats) => ({
  type: "begin",
  seed: 1,
  skirmish,
  people: seats.map(person),
});
const snapshot = (change) => ({
  type: "snapshot",
  snapshot: {
    ...foundContest(pack, 1, skirmish, [person(0)]).snapshot(),
    ...change,
  },
});

test.each([
  ["a seat that the map lacks", begin(0, 7)],
  ["one seat twice", begin(0, 0)],
  ["no seat for this player", begin(1)],
  ["a snapshot of nobody", snapshot({ entrants: [] })],
  ["a snapshot of nothing", snapshot({ settlement: 7 })],
])("a host that sends %s is left, with a reason", async (_what, notice) => {
  const party = await TestParty.open(pack, 2);
  const { value: host } = await listen({ host: loopback, port: 0 }, (link) => {
    onTestFinished(() => link.close());
    link.send(lineOf({ type: "welcome", token: "t", received: 0 }));
    link.send(lineOf(notice));
  });
  onTestFinished(() => (party.close(), host.close()));
  const peer = await party.join("Ada", { port: host.port });
  expect(peer.view.farewell.reason).toBe(
    "The host sent a match that cannot be played.",
  );
});
