/*
 * What a settlement does now and then on the thread that also routes the window's input, at a usual
 * size and at ten times that. A stall is the longest gap between turns of the event loop while the
 * job runs, through a real `Session` and real files. Each figure is the median of its rounds.
 */
import type { Contest } from "../../engine/game/contest/contest.ts";
import { Session } from "../../engine/game/saves/session.ts";
import { silentIO } from "../../engine/game/silent-io.ts";
import { arranged, planOf } from "../../engine/game/skirmish/arrangement.ts";
import { survey } from "../../engine/game/skirmish/survey.ts";
import { FileSaveStore } from "../../engine/node/file-save-store.ts";
import { systemStamps } from "../../engine/node/stamps.ts";
import type { Pack } from "../../engine/pack/schema.ts";
import type { Result } from "../../engine/rules/result.ts";
import { addCrowd } from "../../engine/settlement/people.ts";
import { ticksPerSecond } from "../../engine/settlement/records.ts";
import { valley } from "../packs/packs.ts";
import { readSoundPack } from "../packs/reading.ts";
import type { Benchmark, Measurement } from "./measurement.ts";
import { scratchFolder } from "./scratch.ts";
import { quantile } from "./timing.ts";

const rounds = 7;
const seats = 8;

interface Scale {
  readonly side: number;
  /** Of each seat. The player orders all of its own at once. */
  readonly units: number;
}

const usual: Scale = { side: 160, units: 100 };
const large: Scale = { side: 512, units: 1000 };

/** By job, the milliseconds of each round. */
class Stopwatch {
  readonly times = new Map<string, number[]>();

  /** For a job that never lets go of the thread. */
  time(job: string, work: () => unknown): void {
    const start = performance.now();
    work();
    this.note(job, performance.now() - start);
  }

  async watch(job: string, work: () => Promise<Result>): Promise<void> {
    const start = performance.now();
    let [last, longest] = [start, 0];
    const lap = (): void => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    };
    const pulse = setInterval(lap, 1);
    const result = await work().finally(() => clearInterval(pulse));
    lap();
    if (!result.ok) {
      throw new Error(`${job}: ${result.reason}`);
    }
    this.note(job, last - start);
    this.note(`${job}, its longest stall`, longest);
  }

  note(job: string, time: number): void {
    this.times.set(job, [...(this.times.get(job) ?? []), time]);
  }
}

function contestOf({ game }: Session): Contest {
  if (!game?.contest) {
    throw new Error("No match has begun.");
  }
  return game.contest;
}

/** Sends the player's units across the map, and runs on while they find their paths. */
function timeOrder(watch: Stopwatch, session: Session, round: number): void {
  const { units, land } = contestOf(session).settlement;
  const own = units.of(0);
  const goal = Math.floor(land.width * (round % 2 === 0 ? 0.4 : 0.6));
  watch.time("an order to all of a seat's units", () =>
    session.game?.submit({
      type: "order",
      order: { type: "attackMove", units: own, x: goal, y: goal },
    }),
  );
  if (own.filter((unit) => units.errands.has(unit)).length < own.length / 2) {
    throw new Error("The order was not taken.");
  }
  const ticks = Array.from({ length: ticksPerSecond }, () => {
    const start = performance.now();
    session.tick(1);
    return performance.now() - start;
  });
  watch.note("the longest tick in the second after it", Math.max(...ticks));
}

async function measure(pack: Pack, { side, units }: Scale): Promise<Stopwatch> {
  const watch = new Stopwatch();
  const store = await FileSaveStore.open(scratchFolder(), valley, pack);
  const session = new Session({
    pack,
    store,
    replays: store.replays,
    io: silentIO,
    ...systemStamps,
  });
  for (let seed = 1; seed <= rounds; seed++) {
    const skirmish = {
      scenario: "skirmish",
      seed,
      size: side,
      seats: Array.from({ length: seats }, () => ({})),
    };
    for (const scenario of pack.scenarios.filter(
      ({ id }) => id === "skirmish",
    )) {
      watch.time("generating a map", () =>
        planOf(
          pack,
          arranged(pack, scenario, { ...skirmish, seed: rounds + seed }),
          seed,
        ),
      );
    }
    watch.time("a skirmish's preview", () => survey(pack, skirmish));
    await watch.watch("beginning it", () =>
      session.start({ playerName: "Ada", seed, tutorial: false, skirmish }),
    );
    await session.flush();
  }

  const { settlement } = contestOf(session);
  const spearman = settlement.kinds.units.positionOf("spearman");
  for (let seat = 0; seat < seats; seat++) {
    const [first = 0] = settlement.units.of(seat);
    const home = settlement.units.columns.tile.get(first);
    addCrowd(
      settlement,
      seat,
      spearman,
      units - settlement.units.of(seat).length,
      home,
    );
  }
  for (let round = 0; round < rounds; round++) {
    timeOrder(watch, session, round);
    watch.time("the hash of a shared match", () => contestOf(session).hash());
    await watch.watch("an autosave", () => session.flush());
  }
  const [slot] = await store.list();
  for (let round = 0; round < rounds; round++) {
    await watch.watch("a load", () => session.load(slot?.id ?? ""));
    watch.time("a tick that adds a frame to the replay", () => session.tick(1));
    await session.flush();
  }
  return watch;
}

const benchmark: Benchmark = async () => {
  const pack = await readSoundPack(valley);
  // The large one goes first, so that compiling does not flatter the ratio.
  const ours = await measure(pack, large);
  const peer = await measure(pack, usual);
  return [...ours.times].map(([job, times]): Measurement => ({
    name: "stalls",
    case: job,
    unit: "ms",
    ours: quantile(times, 0.5),
    peer: quantile(peer.times.get(job) ?? [], 0.5),
    peerName: "a tenth of the tiles and units",
  }));
};

export default benchmark;
