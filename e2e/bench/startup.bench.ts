/*
 * What is counted: from the spawn to the end of the paint that shows the saved story, in its
 * fonts, with the focus in the command line. Continue is pressed as soon as it exists.
 * Launches alternate with the blank window's, and each figure is a median.
 */
import type { Benchmark, Measurement } from "./measurement.ts";
import { quantile } from "./timing.ts";
import type { RunningApp } from "./window/running-app.ts";
import {
  blankLauncher,
  ourLauncher,
  playTurns,
  stories,
} from "./window/stories.ts";

const rounds = 7;
/** Chromium fills its caches over an app's first launches. */
const warmUps = 3;

async function timeStartUp(launch: () => Promise<RunningApp>): Promise<number> {
  const app = await launch();
  await app.quit();
  return app.startUp ?? timeStartUp(launch);
}

const benchmark: Benchmark = async () => {
  const measurements: Measurement[] = [];
  const launchBlank = blankLauncher();
  for (const story of stories()) {
    for (const turns of [10, 10_000]) {
      const launch = ourLauncher(story);
      const first = await launch();
      await playTurns(first, story, 0, turns);
      await first.quit();

      const ours: number[] = [];
      const blank: number[] = [];
      for (let round = 0; round < warmUps + rounds; round++) {
        ours.push(await timeStartUp(launch));
        blank.push(await timeStartUp(launchBlank));
      }
      measurements.push({
        name: "startup",
        case: `${story.name}, turn ${turns.toLocaleString("en")}`,
        unit: "ms",
        ours: quantile(ours.slice(warmUps), 0.5),
        peer: quantile(blank.slice(warmUps), 0.5),
        peerName: "a blank window",
      });
    }
  }
  return measurements;
};

export default benchmark;
