import { setTimeout } from "node:timers/promises";
import type { Launched, Questhold } from "../../fixture/questhold.ts";
import type { Timings } from "./growth.ts";
import { watchStalls } from "./stalls.ts";

/** Milliseconds for what follows a step to show up as a stall, such as its autosave. */
const aftermath = 200;

type Step = (what: string, act: () => Promise<unknown>) => Promise<void>;

/** Launches the app, gives each step its time and its longest stall, and disposes of the app. */
export async function timeSteps(
  app: Questhold,
  pack: string | undefined,
  steps: (step: Step, launched: Launched) => Promise<void>,
): Promise<Timings> {
  const timings: Timings = new Map();
  try {
    const launched = await app.launch({ pack });
    const longestStall = await watchStalls(app.electron, launched.page);
    await steps(async (what, act) => {
      await longestStall();
      const began = performance.now();
      await act();
      timings.set(what, performance.now() - began);
      await setTimeout(aftermath);
      timings.set(`${what}: stall`, await longestStall());
    }, launched);
    return timings;
  } finally {
    await app.dispose();
  }
}
