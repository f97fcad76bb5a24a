/*
 * What is counted: each step in real Electron, from Playwright's action until its outcome shows,
 * and the longest that a timer of the main process or the page had to wait meanwhile.
 */
import { expect } from "@playwright/test";
import { setTimeout } from "node:timers/promises";
import { settlingTime } from "../../engine/node/untouched-files.ts";
import { Questhold } from "../fixture/questhold.ts";
import type { Benchmark } from "./measurement.ts";
import { growth, type Timings } from "./scale/growth.ts";
import { leaveSaves, tourOf } from "./scale/long-game.ts";
import { timeSteps } from "./scale/steps.ts";
import { scratchFolder } from "./scratch.ts";
import { sagaPack } from "./worlds/saga.ts";

function newPack(rooms: number): Promise<Timings> {
  const app = new Questhold({ snapshots: false });
  const pack = scratchFolder(sagaPack(rooms));
  return timeSteps(app, undefined, async (step, { menu, workshop }) => {
    await step("add a pack", async () => {
      await app.drop(pack);
      await menu.title.filter({ hasText: "The Saga" }).waitFor();
    });
    await step("new game", () => menu.startNewGame());
    await step("Workshop", async () => {
      await workshop.button.click();
      await workshop.rows.first().waitFor();
    });
    await step("Workshop filter", async () => {
      await workshop.filter.fill(`item${rooms}`);
      await workshop.row(`item${rooms}`).waitFor();
    });
  });
}

function longGame(rooms: number): Promise<Timings> {
  const app = new Questhold({ snapshots: false });
  const pack = scratchFolder(sagaPack(rooms));
  leaveSaves(pack, app.userData, tourOf(rooms), 1);
  return timeSteps(app, pack, async (step, { menu, game, page }) => {
    const answer = async (line: string, reply: string): Promise<void> => {
      expect(await game.ask(line)).toContain(reply);
    };
    await step("load", () => menu.load("save 1"));
    await step("save", () => answer("save again", "again"));
    await step("go to", () => answer("go to quiet hall 0", "number 0 "));
    await step("undo", () => answer("undo", "go to"));
    await step("whole map", async () => {
      await game.map.getByRole("button", { name: "Fit the floor" }).click();
      await game.type("map");
    });
    await step("search", async () => {
      await game.tool("Search");
      await page.keyboard.type("e mason");
      await page.keyboard.press("Control+A");
      await page.keyboard.type("number 12 ");
      await page.getByRole("search").getByText("1 of 1").waitFor();
    });
  });
}

async function manySlots(slots: number): Promise<Timings> {
  const app = new Questhold({ snapshots: false });
  const pack = scratchFolder(sagaPack(1000));
  leaveSaves(pack, app.userData, tourOf(1000), slots);
  // A player's saves were not all made just now.
  await setTimeout(settlingTime);
  return timeSteps(app, pack, async (step, { menu }) => {
    await step("Load screen", async () => {
      await menu.open("Load");
      await menu.dialog.getByRole("listitem").first().waitFor();
    });
    await step("find a save", async () => {
      await menu.dialog.getByRole("searchbox").fill(`save ${slots}`);
      await expect(menu.dialog.getByRole("listitem")).toHaveCount(1);
    });
  });
}

const name = "scale-window";

const benchmark: Benchmark = async () => [
  ...(await growth(name, 1000, "rooms", newPack)),
  ...(await growth(name, 1000, "rooms and turns", longGame)),
  ...(await growth(name, 100, "slots", manySlots)),
];

export default benchmark;
