import { afterAll, vi } from "vitest";

// The next file runs in the same worker, and must not inherit this one's stand-ins.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
