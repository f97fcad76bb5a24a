import { expect, onTestFinished, test, vi } from "vitest";
import { PackReader } from "./pack-reader.ts";

const loaded = { pack: null, diagnostics: [] };

/** Only the folder "slow" waits, and until it is cancelled. */
function open(folder, signal) {
  signal.throwIfAborted();
  return folder.endsWith("slow")
    ? new Promise((_resolve, reject) =>
        signal.addEventListener("abort", reject),
      )
    : Promise.resolve(loaded);
}

test("names a slow pack until it is cancelled, and never a quick one", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const shown = [];
  const reader = new PackReader(open, (name) => shown.push(name));

  const reading = reader.read("/games/slow");
  vi.runAllTimers();
  reader.cancel();
  expect((await reading).diagnostics).toMatchObject([
    { severity: "error", message: expect.stringContaining("cancelled") },
  ]);

  expect(await reader.read("/games/quick")).toBe(loaded);
  vi.runAllTimers();
  expect(shown).toEqual(["slow", null, null]);
});
