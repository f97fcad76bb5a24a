/*
 * What is counted: from Enter's time stamp to the end of the main thread's paint that shows
 * the reply. Each line goes to our window and then to the blank one, about twice a second,
 * so the dead-end warning is at work. The turns in between are played in the same sitting.
 */
import { setTimeout as pause } from "node:timers/promises";
import type { Benchmark, Measurement } from "./measurement.ts";
import { quantile } from "./timing.ts";
import {
  blankLauncher,
  ourLauncher,
  playTurns,
  stories,
} from "./window/stories.ts";

const samples = 31;
/** Milliseconds in which one window finishes drawing and saving before the other is timed. */
const rest = 150;
const shares = { median: 0.5, "95th percentile": 0.95 };

const benchmark: Benchmark = async () => {
  const measurements: Measurement[] = [];
  for (const story of stories()) {
    const app = await ourLauncher(story)();
    const blank = await blankLauncher()();
    let played = 0;
    for (const turn of [10, 10_000]) {
      await playTurns(app, story, played, turn);
      await blank.ask("play", story.lines.slice(played, turn));
      played = turn + samples;
      const ours: number[] = [];
      const echoes: number[] = [];
      for (const line of story.lines.slice(turn, played)) {
        await pause(rest);
        ours.push(await app.enter(line));
        await pause(rest);
        echoes.push(await blank.enter(line));
      }
      for (const [figure, share] of Object.entries(shares)) {
        measurements.push({
          name: "typing",
          case: `${story.name}, turn ${turn.toLocaleString("en")}, ${figure}`,
          unit: "ms",
          ours: quantile(ours, share),
          peer: quantile(echoes, share),
          peerName: "a blank window's echo",
        });
      }
    }
    await app.quit();
    await blank.quit();
  }
  return measurements;
};

export default benchmark;
