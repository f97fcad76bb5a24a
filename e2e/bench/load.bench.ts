/*
 * What is counted: a whole run of a fresh process, less its run on a pack of two rooms.
 * Rounds alternate, and each figure is from the quickest runs.
 */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Benchmark, Measurement } from "./measurement.ts";
import { scratchFolder } from "./scratch.ts";
import { command } from "./timing.ts";
import { sagaPack, type Writing } from "./worlds/saga.ts";

const bareParse = `
  const { readdirSync, readFileSync } = require("node:fs");
  const { parse } = require("yaml");
  readdirSync(process.argv[1], { recursive: true })
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => parse(readFileSync(process.argv[1] + "/" + name, "utf8")));
`;

const ways = ["bare", "check", "first play", "play again"] as const;
type Times = Record<(typeof ways)[number], number>;

/** In milliseconds. */
function run(...args: string[]): number {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { input: "" });
  if (status !== 0) {
    throw new Error(`${args.join(" ")} failed: ${String(stderr)}`);
  }
  return performance.now() - began;
}

function timesOf(rooms: number, rounds: number, writing?: Writing): Times {
  const pack = scratchFolder(sagaPack(rooms, writing));
  const samples = Array.from({ length: rounds }, (): Times => {
    const data = join(scratchFolder(), "data");
    const play = [command, "play", pack, "--script", "-", "--data-dir", data];
    return {
      bare: run("-e", bareParse, pack),
      check: run(command, "check", pack),
      "first play": run(...play),
      "play again": run(...play),
    };
  });
  return samples.reduce((best, times) => {
    for (const way of ways) {
      best[way] = Math.min(best[way], times[way]);
    }
    return best;
  });
}

const benchmark: Benchmark = () => {
  const empty = timesOf(2, 5);
  const cases = [
    { rooms: 1000, rounds: 5, files: 1, style: "block" },
    { rooms: 10_000, rounds: 2, files: 1, style: "block" },
    { rooms: 1000, rounds: 5, files: 500, style: "flow" },
    { rooms: 10_000, rounds: 2, files: 500, style: "flow" },
  ] as const;
  return Promise.resolve(
    cases.flatMap(({ rooms, rounds, ...writing }) => {
      const times = timesOf(rooms, rounds, writing);
      const files = (2 * writing.files).toLocaleString("en");
      return ways.slice(1).map((way): Measurement => ({
        name: "load",
        case: `${way}, ${rooms.toLocaleString("en")} rooms, ${files} ${writing.style} files`,
        unit: "ms",
        ours: times[way] - empty[way],
        peer: times.bare - empty.bare,
        peerName: "the bare yaml parse",
      }));
    }),
  );
};

export default benchmark;
