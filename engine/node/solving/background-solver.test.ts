import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { nothingFound } from "../../game/hints/counsel.ts";
import { packOf } from "../../game/test-game.ts";
import { testFolder } from "../test-folder.ts";
import { BackgroundSolver } from "./background-solver.ts";

/** A worker that does as its pack's title says, and logs each question. */
const worker = `
import { appendFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
const { title } = JSON.parse(workerData).game;
parentPort.on("message", ({ type }) => {
  appendFileSync(new URL("log", import.meta.url), type + " ");
  parentPort.postMessage({ progress: { stage: title, step: 1, steps: 2 } });
  if (title === "huge") throw Object.assign(new Error(), { code: "ERR_WORKER_OUT_OF_MEMORY" });
  if (title === "broken" || (title === "frail" && type !== "solve")) throw new Error("Oh dear.");
  while (title === "endless");
  const deadEnds = title !== "kind" ? [{ commands: [], reason: "" }] : [];
  parentPort.postMessage({ verdict: { complete: true, winnable: true, deadEnds }, isLost: true });
});`;

function titled(title) {
  const pack = packOf({});
  return { ...pack, game: { ...pack.game, title } };
}

function open(
  folder = testFolder({ "worker.mjs": worker, log: "" }),
  more = {},
) {
  const onProgress = vi.fn();
  const solver = new BackgroundSolver({
    workerFile: join(folder, "worker.mjs"),
    cacheDirectory: join(folder, "cache"),
    onProgress,
    ...more,
  });
  onTestFinished(() => solver.stop());
  const log = () => readFileSync(join(folder, "log"), "utf8").trim();
  const working = () =>
    vi.waitFor(() => expect(onProgress).toHaveBeenCalled(), 30_000);
  return { solver, folder, log, working, onProgress };
}

test("a pack without dead ends is solved once, and needs no worker after that", async () => {
  const { solver, folder, log } = open();
  await solver.verdict(titled("kind"));
  expect(await solver.isLost(titled("kind"), {})).toBe(false);
  expect(await open(folder).solver.isLost(titled("kind"), {})).toBe(false);
  expect(log()).toBe("solve");
  await solver.verdict(titled("cruel"));
  expect(await solver.isLost(titled("cruel"), {})).toBe(true);
  expect(log()).toBe("solve solve isLost");
});

test("a warning needs no verdict, and heeds one that comes later", async () => {
  const { solver, log } = open();
  expect(await solver.isLost(titled("kind"), {})).toBe(true);
  await solver.verdict(titled("kind"));
  expect(await solver.isLost(titled("kind"), {})).toBe(false);
  expect(log()).toBe("isLost solve");
});

test("a shipped verdict holds until the pack or the solver is edited", async () => {
  const { solver: release, folder, log } = open();
  await release.verdict(titled("kind"));
  const installed = () =>
    open(folder, {
      cacheDirectory: testFolder(),
      shippedVerdicts: join(folder, "cache"),
    }).solver;
  expect(await installed().isLost(titled("kind"), {})).toBe(false);
  expect(await installed().verdict(titled("kind"))).toMatchObject({ ok: true });
  expect(log()).toBe("solve");
  await installed().verdict(titled("cruel"));
  appendFileSync(join(folder, "worker.mjs"), "\n");
  await installed().verdict(titled("kind"));
  expect(log()).toBe("solve solve solve");
});

test("a search ends when it is cancelled, and when the pack is edited", async () => {
  const { solver, working, onProgress } = open();
  const first = solver.verdict(titled("endless"));
  await working();
  solver.cancelVerdict();
  expect(await first).toMatchObject({ code: "stopped" });
  onProgress.mockClear();
  const second = solver.verdict(titled("endless"));
  await working();
  expect(await solver.verdict(titled("kind"))).toMatchObject({ ok: true });
  expect(await second).toMatchObject({ code: "stopped" });
});

test("a worker that dies knows nothing, and is not started again after every turn", async () => {
  const { solver, log } = open();
  const pack = titled("frail");
  expect((await solver.verdict(titled("broken"))).reason).toBe(
    "The search failed: Oh dear.",
  );
  expect(await solver.isLost(pack, {})).toBe(false);
  expect(await solver.isLost(pack, {})).toBe(false);
  expect(log().match(/isLost/gu)).toHaveLength(1);
  expect(await solver.consult(pack, { type: "hint" }, {})).toBe(nothingFound);
});

test("a pack that is too large is tried once, and not watched", async () => {
  const { solver, folder, log } = open();
  await solver.verdict(titled("huge"));
  expect(await solver.isLost(titled("huge"), {})).toBe(false);
  expect(await open(folder).solver.verdict(titled("huge"))).toMatchObject({
    code: "outOfMemory",
  });
  expect(log()).toBe("solve");
});

test("stopping answers the hints that are waiting", async () => {
  const { solver } = open();
  const pack = titled("endless");
  const hints = [1, 2].map(() => solver.consult(pack, { type: "hint" }, {}));
  await new Promise(setImmediate);
  solver.stop();
  expect(await Promise.all(hints)).toEqual([nothingFound, nothingFound]);
});
