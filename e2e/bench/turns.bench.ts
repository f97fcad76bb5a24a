/*
 * What is counted: a whole run of the program on a script, with its output going to a file,
 * less a run on an empty script. Rounds alternate, and each figure is from the quickest runs.
 */
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Benchmark, Measurement } from "./measurement.ts";
import { scratchFolder } from "./scratch.ts";
import { command } from "./timing.ts";
import { gridCommands, gridPack, gridRooms } from "./worlds/grid.ts";
import { informSource } from "./worlds/inform.ts";

const turns = 50_000;
const rounds = 5;
const dfrotz = "/usr/games/dfrotz";

/** A program in a folder that has the scripts `full` and `empty`. */
interface Player {
  readonly folder: string;
  readonly program: readonly [string, ...string[]];
  readonly commands: readonly string[];
}

function scripts(commands: readonly string[]): Record<string, string> {
  return { full: `${commands.join("\n")}\n`, empty: "" };
}

function ours(roomCount: number): Player {
  const rooms = gridRooms(roomCount);
  const commands = gridCommands(rooms, turns);
  const pack = scratchFolder(gridPack(rooms));
  const program = [
    process.execPath,
    command,
    "play",
    pack,
    "--script",
    "-",
  ] as const;
  return { folder: scratchFolder(scripts(commands)), program, commands };
}

function theirs(roomCount: number): Player | undefined {
  if (!existsSync(dfrotz)) {
    console.error(
      "There is no peer without: apt-get install frotz inform6-compiler inform6-library",
    );
    return undefined;
  }
  const rooms = gridRooms(roomCount);
  const commands = gridCommands(rooms, turns);
  const folder = scratchFolder({
    ...scripts(commands),
    "grid.inf": informSource(rooms),
  });
  execFileSync(
    "inform6",
    ["-v8", "-~S", "+/usr/share/inform6/library", "grid.inf", "grid.z8"],
    { cwd: folder },
  );
  return {
    folder,
    program: [dfrotz, "-m", "-q", "-w", "200", "grid.z8"],
    commands,
  };
}

/** In milliseconds. */
function run(
  { folder, program: [file, ...args] }: Player,
  script: string,
): number {
  const streams = [
    openSync(join(folder, script), "r"),
    openSync(join(folder, `${script}.out`), "w"),
  ] as const;
  const began = performance.now();
  spawnSync(file, args, { cwd: folder, stdio: [...streams, "ignore"] });
  const time = performance.now() - began;
  streams.forEach((stream) => closeSync(stream));
  return time;
}

/** A program that misunderstood the script would be timed on less work. */
function verify({ folder, program, commands }: Player): void {
  const output = readFileSync(join(folder, "full.out"), "utf8");
  const expected = {
    "Taken.": /^(take|get|pick)/,
    "Dropped.": /^drop/,
    "much handled": /^(x|examine|look at) /,
    "A mason": /^(go .*|[nsew]|north|south|east|west|l|look)$/,
  };
  for (const [reply, asks] of Object.entries(expected)) {
    const wanted = commands.filter((line) => asks.test(line)).length;
    const given = output.split(reply).length - 1;
    if (given < wanted) {
      throw new Error(
        `${program[0]} said “${reply}” ${given} times, not ${wanted}.`,
      );
    }
  }
}

function microsecondsPerTurn(
  players: readonly Player[],
  roundCount: number,
): number[] {
  const best = players.map((player) => ({
    player,
    full: Infinity,
    empty: Infinity,
  }));
  for (let round = 0; round < roundCount; round++) {
    for (const times of best) {
      times.full = Math.min(times.full, run(times.player, "full"));
      times.empty = Math.min(times.empty, run(times.player, "empty"));
    }
  }
  players.forEach(verify);
  return best.map(({ full, empty }) => ((full - empty) * 1000) / turns);
}

const benchmark: Benchmark = () => {
  const peer = theirs(100);
  const [small = NaN, large = NaN] = microsecondsPerTurn(
    [ours(100), ours(10_000)],
    rounds,
  );
  const [frotz = null] = microsecondsPerTurn(peer ? [peer] : [], 2);
  const row = { name: "turns", unit: "µs" };
  return Promise.resolve<Measurement[]>([
    {
      ...row,
      case: "100 rooms",
      ours: small,
      peer: frotz,
      peerName: peer ? "dfrotz" : null,
    },
    {
      ...row,
      case: "10,000 rooms",
      ours: large,
      peer: small,
      peerName: "ours at 100 rooms",
    },
  ]);
};

export default benchmark;
