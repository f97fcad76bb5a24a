/*
 * What is counted: each step of a skirmish of eight seats in real Electron, from Playwright's action
 * until its outcome shows, and the longest that a timer of the main process or the page had to wait.
 */
import { expect } from "@playwright/test";
import { setTimeout } from "node:timers/promises";
import { Draft } from "../fixture/draft.ts";
import { Questhold } from "../fixture/questhold.ts";
import { TownViews } from "../fixture/town-views.ts";
import { TownWindow } from "../fixture/town-window.ts";
import { valley } from "../packs/packs.ts";
import type { Benchmark } from "./measurement.ts";
import type { Timings } from "./scale/growth.ts";
import { timeSteps } from "./scale/steps.ts";

const army = 1000;
const seats = Array.from({ length: 8 }, () => ({}));

/** The skirmish screen offers no such sizes, so they are the map's own. */
async function packOf(
  app: Questhold,
  side: number,
  rivalArmy: number,
): Promise<string> {
  const draft = await Draft.copyOf(app, valley);
  const edit = (before: string, after: string): Promise<void> =>
    draft.replace("settlement/scenarios.yaml", before, after);
  await edit(
    "width: 96\n      height: 96",
    `width: ${side}\n      height: ${side}`,
  );
  await edit(
    "units: { worker: 6, scout: 1 }\n    - <<: *seat",
    `units: { spearman: ${army} }\n    - <<: *seat\n      units: { worker: 6, spearman: ${rivalArmy} }`,
  );
  return draft.folder;
}

async function skirmish(side: number, rivalArmy: number): Promise<Timings> {
  const app = new Questhold({ snapshots: false });
  const pack = await packOf(app, side, rivalArmy);
  return timeSteps(app, pack, async (step, { menu, page }) => {
    const town = new TownWindow(page, await TownViews.listen(page));
    await town.views.stop();
    await menu.open("Skirmish");
    await menu.skirmish.choose({ map: "Skirmish", seats, seed: 2 });
    await step("preview", () => menu.skirmish.choose({ seed: 1 }));
    await step("begin", async () => {
      await menu.skirmish.begin();
      await town.lens();
    });
    await step("order", async () => {
      await town.press("Comma");
      await town.minimap.locator("canvas").click({ button: "right" });
      await town.answered();
    });
    await expect(town.selection).toContainText(/1,?000/);
    await step("3 s of play", () => setTimeout(3000));
    await step("other view", () =>
      town.minimap.getByRole("button", { name: "Isometric" }).click(),
    );
    await step("save", async () => {
      await town.tool("Save");
      await menu.dialog.getByRole("textbox").fill("March");
      await page.keyboard.press("Enter");
      await expect(menu.dialog).toBeHidden();
    });
    await town.tool("Menu");
    await step("load", async () => {
      await menu.load("March");
      await town.lens();
    });
  });
}

const benchmark: Benchmark = async () => {
  const usual = await skirmish(160, army / 10);
  const rows = [];
  for (const side of [512, 1024]) {
    const timings = await skirmish(side, army);
    rows.push(
      ...[...timings].map(([what, ours]) => ({
        name: "stalls-window",
        case: `${what}, ${side} × ${side}`,
        unit: "ms",
        ours,
        peer: usual.get(what) ?? null,
        peerName: "ours at 160 × 160",
      })),
    );
  }
  return rows;
};

export default benchmark;
