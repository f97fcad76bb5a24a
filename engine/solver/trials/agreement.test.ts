import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { testBundle } from "../../node/test-bundle.ts";
import { randomPack } from "./random-pack.ts";

// For a longer run: SOLVER_SEEDS=1-5000, or one seed. SOLVER_STATES raises the cap, and SOLVER_SHRINK=0 prints packs whole.
const {
  SOLVER_SEEDS = "1-300",
  SOLVER_STATES = "200",
  SOLVER_SHRINK,
} = process.env;
const [first, last = first] = SOLVER_SEEDS.split("-").map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, at) => first + at);
const stateCap = Number(SOLVER_STATES);
const kinds = [];
// The engine runs several times faster as a bundle than as the test runner's modules.
const bundle = testBundle({
  trials: join(import.meta.dirname, "disagreement.ts"),
});

test.each(seeds)(
  "the solver agrees with the plain search on pack %i",
  async (seed) => {
    const { disagreement, trial } = await import(
      pathToFileURL(bundle("trials")).href
    );
    const { kind, faults } = trial(randomPack(seed), stateCap);
    kinds.push(kind);
    const report =
      faults.length > 0
        ? disagreement(seed, { stateCap, shrinks: SOLVER_SHRINK !== "0" })
        : undefined;
    expect(faults, report).toEqual([]);
  },
);

const share = (kind) =>
  kinds.filter((one) => one === kind).length / kinds.length;

test.runIf(!process.env.SOLVER_SEEDS)(
  "few packs are skipped, and each kind of verdict is common",
  () => {
    expect(share("skipped")).toBeLessThan(0.15);
    expect(share("unwinnable")).toBeGreaterThan(0.15);
    expect(share("withDeadEnd")).toBeGreaterThan(0.15);
    expect(share("withoutDeadEnd")).toBeGreaterThan(0.15);
  },
);

afterAll(() => {
  if (process.env.SOLVER_SEEDS) {
    console.table(
      [...new Set(kinds)].map((kind) => ({
        kind,
        packs: Math.round(share(kind) * kinds.length),
      })),
    );
  }
});
