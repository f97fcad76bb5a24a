import { expect, onTestFinished, test, vi } from "vitest";
import { afterRush } from "./rush.ts";

test.each([
  [1_000, 20, 1],
  [100, 20, 0],
  [1_000, 2_000, 0],
])(
  "%i turns, %i ms apart, are tidied up after %i times",
  (turns, gap, times) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const tidy = vi.fn();
    const noteTurn = afterRush(tidy);
    for (let turn = 0; turn < turns; turn++) {
      vi.advanceTimersByTime(gap);
      noteTurn();
    }
    expect(tidy).not.toHaveBeenCalled();
    vi.runAllTimers();
    expect(tidy).toHaveBeenCalledTimes(times);
  },
);
