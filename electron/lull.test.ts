import { expect, onTestFinished, test, vi } from "vitest";
import { inLullAfterManyTurns } from "./lull.ts";

test("it tidies once play has paused after many turns, and then counts anew", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const tidy = vi.fn();
  const countTurns = inLullAfterManyTurns(tidy);
  countTurns(499);
  vi.advanceTimersByTime(60_000);
  for (let turn = 0; turn < 100; turn++) {
    countTurns(1);
    vi.advanceTimersByTime(100);
  }
  expect(tidy).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1_000);
  countTurns(1);
  vi.advanceTimersByTime(60_000);
  expect(tidy).toHaveBeenCalledOnce();
});
