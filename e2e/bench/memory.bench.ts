/*
 * What is counted: the proportional set size of all an app's processes after 10,000 turns of a
 * first sitting, with no collection forced. Only one app runs at a time, since two would share
 * the runtime's pages. It needs Linux.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { Benchmark, Measurement } from "./measurement.ts";
import type { RunningApp } from "./window/running-app.ts";
import {
  blankLauncher,
  ourLauncher,
  playTurns,
  stories,
} from "./window/stories.ts";

const turns = 10_000;
/** Play stops this often, for long enough that the dead-end warning asks its question. */
const stretch = 2_000;
/** Seconds after the last turn. Chromium keeps spare tiles and pages for a while after such a rush. */
const moments = [1, 15];

function withDescendants(id: string): string[] {
  const children = readdirSync(`/proc/${id}/task`).flatMap(
    (thread) =>
      readFileSync(`/proc/${id}/task/${thread}/children`, "utf8").match(
        /\d+/g,
      ) ?? [],
  );
  return [id, ...children.flatMap(withDescendants)];
}

function mebibytesOf({ child }: RunningApp): number {
  let kibibytes = 0;
  for (const id of withDescendants(String(child.pid))) {
    const totals = readFileSync(`/proc/${id}/smaps_rollup`, "utf8");
    kibibytes += Number(/^Pss:\s*(\d+)/m.exec(totals)?.[1]);
  }
  return kibibytes / 1024;
}

/** One figure for each of the moments. */
async function sizesOf(app: RunningApp): Promise<number[]> {
  const sizes = await Promise.all(
    moments.map((seconds) =>
      pause(seconds * 1000).then(() => mebibytesOf(app)),
    ),
  );
  await app.quit();
  return sizes;
}

const benchmark: Benchmark = async () => {
  if (!existsSync("/proc/self/smaps_rollup")) {
    console.error("Only Linux reports a proportional set size.");
    return [];
  }
  const measurements: Measurement[] = [];
  const blank = await blankLauncher()();
  // Echoing 10,000 lines would leave it 100 MiB of garbage, and make it no floor.
  await blank.enter("look");
  const peer = await sizesOf(blank);
  for (const story of stories()) {
    const app = await ourLauncher(story)();
    for (let turn = 0; turn < turns; turn += stretch) {
      await pause(500);
      await playTurns(app, story, turn, turn + stretch);
    }
    const ours = await sizesOf(app);
    for (const [index, seconds] of moments.entries()) {
      measurements.push({
        name: "memory",
        case: `${story.name}, ${seconds} s after turn 10,000`,
        unit: "MiB",
        ours: ours[index] ?? NaN,
        peer: peer[index] ?? NaN,
        peerName: "a blank window",
      });
    }
  }
  return measurements;
};

export default benchmark;
