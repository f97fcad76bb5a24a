// Remakes the pictures in docs/images. Given a folder, it instead fills that with
// every screen, in each theme and at two sizes, to be looked over after a change.

import { expect } from "@playwright/test";
import { join } from "node:path";
import { atRest } from "./fixture/at-rest.ts";
import { Draft } from "./fixture/draft.ts";
import { growTown } from "./fixture/grown-town.ts";
import { Questhold, type LaunchOptions } from "./fixture/questhold.ts";
import { stageFight } from "./fixture/staged-fight.ts";
import { tour } from "./fixture/tour.ts";
import { launchTown, playTown } from "./fixture/valley.ts";
import { walkthrough } from "./fixture/walkthrough.ts";
import { starter, valley } from "./packs/packs.ts";

/** The start menu, a room well into the manor, and its ending. */
const showManor: typeof tour = async (questhold, options, inspect) => {
  const { page, menu, game } = await questhold.launch(options);
  const stop = async (screen: string): Promise<void> => {
    await page.mouse.move(0, 0);
    await atRest(page);
    await inspect(page, screen);
  };
  await stop("menu");
  await menu.startNewGame();
  const meeting = walkthrough.findIndex((line) => line.startsWith("give "));
  await game.type(...walkthrough.slice(0, meeting));
  await stop("story");
  await game.type(...walkthrough.slice(meeting));
  await game.more.waitFor();
  await game.pane.press("End");
  await game.more.waitFor({ state: "hidden" });
  await game.command.focus();
  await stop("ending");
};

/** A grown town in the valley, and a ghost that does not fit. */
const showValley: typeof tour = async (questhold, options, inspect) => {
  const { page, town } = await playTown(questhold, {
    ...options,
    settings: { ...options.settings, tutorial: false },
  });
  await growTown(town);
  await town.dismissMessages();
  await town.drag({ x: 27, y: 25 }, { x: 21, y: 27 }, "middle");
  await town.speed("1×").click();
  await town.clickTile({ x: 23, y: 19 });
  await atRest(page);
  await inspect(page, "settlement");

  await town.press("Escape");
  await town.plan("Quarry");
  await town.pointAt({ x: 28, y: 22 });
  await atRest(page);
  await inspect(page, "ghost");
};

/** The valley's tree of technologies, with some learnt and one under way. */
const showResearch: typeof tour = async (questhold, options, inspect) => {
  const draft = await Draft.copyOf(questhold, valley);
  await draft.replace(
    "settlement/scenarios.yaml",
    "    - stock: { wood: 60, stone: 10, food: 40 }",
    "    - stock: { wood: 90, food: 40, iron: 10 }\n      buildings: library\n      technologies: [axes, forging, mail]",
  );
  const { page, town } = await playTown(questhold, {
    ...options,
    settings: { ...options.settings, tutorial: false },
    pack: draft.folder,
  });
  await town.press("t");
  await page.getByRole("button", { name: "Wheelbarrows" }).press("Enter");
  await page.getByRole("button", { name: "Cancel research" }).waitFor();
  await town.step(15);
  await page.getByRole("button", { name: /^The levy/u }).focus();
  await atRest(page);
  await inspect(page, "research");
};

/** A fight in the isometric view. */
const showFight: typeof tour = async (questhold, options, inspect) => {
  const { page, town } = await stageFight(questhold, {
    ...options,
    settings: { ...options.settings, isometric: true },
  });
  const { x, y } = await town.middle();
  await town.drag({ x, y }, { x: x + 8, y: y + 3 }, "middle");
  await town.speed("1×").click();
  await expect(town.time).not.toHaveText(await town.time.innerText());
  await inspect(page, "isometric");
};

/** The starter pack, with a broken edit beside the trace of a command. */
const showWorkshop: typeof tour = async (questhold, options, inspect) => {
  const draft = await Draft.copyOf(questhold, starter);
  const { page, game, workshop } = await questhold.play({
    ...options,
    settings: { ...options.settings, tutorial: false },
    pack: draft.folder,
  });
  await game.type("east", "take lantern", "light lantern", "down", "take key");
  await game.type("up", "west", "north", "up", "wind clock");
  await draft.replace("rooms.yaml", "down: cellar", "down: celar");
  await workshop.show("Trace");
  await workshop.rows.first().waitFor();
  await game.command.focus();
  await page.mouse.move(0, 0);
  await atRest(page);
  await inspect(page, "workshop");
};

/** The lobby of a match in the valley, which a second app has joined. */
const showLobby: typeof tour = async (questhold, options, inspect) => {
  const other = new Questhold();
  try {
    const { page, match } = await launchTown(questhold, options);
    const guest = await launchTown(other);
    await guest.match.join({ name: "Bram", ...(await match.host("Ada")) });
    await match.addSeat();
    await match.addSeat();
    await match.assign(3, "AI: Hard");
    await guest.match.say("The two of us against the rest?");
    await match.say("Yes. Team 1.");
    await match.setTeam(1, 1);
    await match.setTeam(2, 1);
    await guest.match.ready();
    await match.seat(2).getByText("Ready", { exact: true }).waitFor();
    await match.preview.waitFor();
    await page.mouse.move(0, 0);
    await atRest(page);
    await inspect(page, "lobby");
  } finally {
    await other.dispose();
  }
};

async function photograph(
  visit: typeof tour,
  options: LaunchOptions,
  pathOf: (screen: string) => string,
): Promise<void> {
  const questhold = new Questhold();
  try {
    await visit(questhold, options, async (page, screen) => {
      await page.screenshot({ path: pathOf(screen) });
    });
  } finally {
    await questhold.dispose();
  }
}

const scenes = [showValley, showFight, showResearch, showWorkshop, showLobby];

const [folder] = process.argv.slice(2);
if (folder === undefined) {
  for (const visit of [showManor, ...scenes]) {
    await photograph(
      visit,
      { size: [1600, 1000], settings: { theme: "dark" } },
      (screen) => join(import.meta.dirname, "../docs/images", `${screen}.png`),
    );
  }
} else {
  for (const theme of ["dark", "light", "contrast"] as const) {
    for (const size of [
      [1280, 720],
      [1920, 1080],
    ] as const) {
      const options = { size, settings: { theme } };
      const pathOf = (screen: string): string =>
        join(folder, `${screen}-${theme}-${size[0]}.png`);
      for (const visit of [tour, ...scenes]) {
        await photograph(visit, options, pathOf);
      }
      await photograph(showManor, options, (screen) =>
        pathOf(`manor-${screen}`),
      );
    }
  }
}
