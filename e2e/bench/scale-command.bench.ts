/*
 * What is counted: for `solve`, a whole run of the built command; for the rest, the time from
 * writing a line to `questhold play` until its reply has been read.
 */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { settlingTime } from "../../engine/node/untouched-files.ts";
import type { Benchmark } from "./measurement.ts";
import { growth, type Timings } from "./scale/growth.ts";
import { leaveSaves, tourOf } from "./scale/long-game.ts";
import { scratchFolder } from "./scratch.ts";
import { command } from "./timing.ts";
import { sagaPack } from "./worlds/saga.ts";

/** What is timed, its line, a part of the reply that shows it was carried out, and how often it is typed. */
type Step = readonly [
  what: string,
  line: string,
  reply: string,
  times?: number,
];

async function timeSteps(
  pack: string,
  dataDirectory: string,
  steps: readonly Step[],
): Promise<Timings> {
  const play = spawn(
    process.execPath,
    [command, "play", pack, "--script=-", "--data-dir", dataDirectory],
    { stdio: ["pipe", "pipe", "inherit"], timeout: 120_000 },
  );
  const exited = once(play, "exit");
  const replies = createInterface(play.stdout)[Symbol.asyncIterator]();
  const timings: Timings = new Map();
  const awaitReply = async (part: string): Promise<void> => {
    for (let line = ""; !line.includes(part);) {
      const read = await replies.next();
      if (read.done) {
        throw new Error(`The game never said “${part}”.`);
      }
      line = read.value;
    }
  };
  try {
    await awaitReply("Exits:");
    for (const [what, line, reply, times = 1] of steps) {
      const began = performance.now();
      play.stdin.write(`${line}\n`.repeat(times));
      for (let read = 0; read < times; read++) {
        await awaitReply(reply);
      }
      timings.set(what, performance.now() - began);
    }
  } finally {
    play.stdin.end();
    await exited;
  }
  return timings;
}

async function solving(rooms: number): Promise<Timings> {
  const pack = scratchFolder(sagaPack(rooms));
  const began = performance.now();
  execFileSync(process.execPath, [command, "solve", pack], { stdio: "pipe" });
  return new Map([
    ["solve", performance.now() - began],
    ...(await timeSteps(pack, scratchFolder(), [
      ["first hint", "hint", "Ask again"],
      ["next hint", "hint", "Ask again"],
    ])),
  ]);
}

function longGame(rooms: number): Promise<Timings> {
  const pack = scratchFolder(sagaPack(rooms));
  const data = scratchFolder();
  const tour = tourOf(rooms);
  leaveSaves(pack, data, tour, 1);
  return timeSteps(pack, data, [
    ["load", "load save 1", "Loaded"],
    ["save", "save again", "Saved"],
    ["first map", "map", "@ you"],
    ["next map", "map", "@ you"],
    ["go to", "go to quiet hall 0", "number 0 "],
    ["undo every turn", "undo", "Undone", tour.length + 1],
  ]);
}

async function manySlots(slots: number): Promise<Timings> {
  const pack = scratchFolder(sagaPack(1000));
  const data = scratchFolder();
  leaveSaves(pack, data, tourOf(1000), slots);
  // A player's saves were not all made just now.
  await setTimeout(settlingTime);
  return timeSteps(pack, data, [
    ["load", `load save ${slots}`, "Loaded"],
    ["save", "save again", "Saved"],
  ]);
}

const name = "scale-command";

const benchmark: Benchmark = async () => [
  ...(await growth(name, 100, "rooms", solving)),
  ...(await growth(name, 1000, "rooms and turns", longGame)),
  ...(await growth(name, 100, "slots", manySlots)),
];

export default benchmark;
