/*
 * Eight clients play the valley through proxies that delay, split and cut their connections.
 * Each gives the orders that an AI would, from its own copy of the match. Time is simulated,
 * so an order's wait is exact, and the sockets are real.
 */
import { newFixture } from "../../engine/game/network/fixtures.ts";
import type { Peer } from "../../engine/game/network/peer.ts";
import { TestParty } from "../../engine/node/network/test-party.ts";
import { Outlook } from "../../engine/settlement/agents/outlook.ts";
import { strategist } from "../../engine/settlement/agents/strategist.ts";
import { ticksPerSecond } from "../../engine/settlement/records.ts";
import { valley } from "../packs/packs.ts";
import { readSoundPack } from "../packs/reading.ts";
import type { Benchmark } from "./measurement.ts";
import { quantile } from "./timing.ts";

const seats = 8;
const ticks = 20 * 60 * ticksPerSecond;
const ticksBetweenCuts = 17 * ticksPerSecond;

const benchmark: Benchmark = async () => {
  const pack = await readSoundPack(valley);
  const fixture = newFixture(pack, 11, undefined, seats);
  if (!fixture.ok) {
    throw new Error("The valley cannot be hosted.");
  }
  const { seed, skirmish } = fixture.value;
  const party = await TestParty.open(pack, {
    seed,
    skirmish: { ...skirmish, size: 160 },
  });
  const proxies = [];
  const peers: Peer[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const proxy = await party.proxy(seat);
    proxy.latency = 5 + 5 * seat;
    proxies.push(proxy);
    peers.push(await party.join(`Seat ${seat}`, { port: proxy.port }));
  }
  await party.begin(peers);
  const { contest, timer } = party;
  if (!contest) {
    throw new Error("The match did not begin.");
  }

  /** By seat: when each order was given that the host has not played yet. */
  const waiting = peers.map((): number[] => []);
  const waits: number[] = [];
  contest.scribe = {
    played({ seat, move }) {
      if (move.type === "order") {
        waits.push(timer.now() - (waiting[seat]?.shift() ?? NaN));
      }
    },
    secondPassed: () => undefined,
    ended: () => undefined,
  };
  const ai = strategist(pack.strategies, "easy");
  const began = process.cpuUsage();
  for (let tick = 1; tick <= ticks && !contest.isOver(); tick++) {
    for (const [seat, peer] of peers.entries()) {
      const outlook =
        peer.contest && new Outlook(peer.contest.settlement, seat, seed);
      for (const order of outlook && peer.view.status === "connected"
        ? ai.act(outlook)
        : []) {
        waiting[seat]?.push(timer.now());
        peer.give({ type: "order", order });
      }
    }
    if (tick % ticksBetweenCuts === 0) {
      proxies[(tick / ticksBetweenCuts) % seats]?.cut();
    }
    await party.pass(1000 / ticksPerSecond);
  }
  const { user, system } = process.cpuUsage(began);
  await party.pass(5000);
  const hashes = new Set(await party.hashes(peers));
  party.close();

  const lost = waiting
    .filter((_, seat) => !contest.match.isOut(seat))
    .flat().length;
  const desyncs = peers.reduce(
    (sum, peer) => sum + peer.desyncs,
    hashes.size - 1,
  );
  const rows: [string, number, string][] = [
    [`desyncs in ${contest.settlement.tick} ticks`, desyncs, "times"],
    [`lost, of ${waits.length} given`, lost, "orders"],
    [
      "from an order to the host playing it: median",
      quantile(waits, 0.5),
      "ms",
    ],
    ["the same: 95th percentile", quantile(waits, 0.95), "ms"],
    [
      "processor time for each copy of the match",
      (user + system) /
        1000 /
        (seats + 1) /
        (contest.settlement.tick / ticksPerSecond),
      "ms/s",
    ],
  ];
  return rows.map(([which, ours, unit]) => ({
    name: "network",
    case: which,
    unit,
    ours,
    peer: null,
    peerName: null,
  }));
};

export default benchmark;
