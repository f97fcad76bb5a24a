import { violationsOn } from "./fixture/axe.ts";
import { Draft } from "./fixture/draft.ts";
import { expect, test } from "./fixture/test.ts";
import { launchTown } from "./fixture/valley.ts";
import { valley } from "./packs/packs.ts";

const chapter = {
  "game.yaml": {
    id: "chapter",
    title: "A Chapter",
    start: "camp",
    counters: { renown: { label: "Renown" } },
    levels: [
      { xp: 0, title: "Squire" },
      { xp: 100, title: "Knight" },
    ],
    reactions: {
      verb: "sing",
      say: "They march.",
      do: { startScenario: "raid" },
    },
  },
  "rooms.yaml": [
    { id: "camp", name: "Camp", description: "Tents in the rain." },
    { id: "keep", name: "Keep", description: "Dry at last." },
  ],
  "npcs.yaml": {
    id: "scout",
    name: "Scout",
    dialogue: {
      text: "Riders on the ridge!",
      choices: [{ text: "Stand fast.", do: { addXp: 30 } }, { text: "Hide." }],
    },
  },
  "triggers.yaml": { when: { seconds: 1 }, do: { talk: "scout" } },
  "items.yaml": [],
  "quests.yaml": [],
  "endings.yaml": [],
  "settlement/scenarios.yaml": {
    id: "raid",
    title: "The Raid",
    map: "settlement/maps/landing.tmx",
    seats: [{ stock: { wood: 60 }, units: { worker: 6 } }],
    winWhen: { seconds: 100 },
    onWin: [{ say: "The riders turn away." }, { movePlayer: "keep" }],
  },
};

test("a chapter leads into a scenario and back, across a save", async ({
  questhold,
}) => {
  const { folder } = await Draft.copyOf(questhold, valley);
  await questhold.writePack("valley", chapter);
  const options = { pack: folder, settings: { edgeScrolling: false } };
  const first = await launchTown(questhold, options);
  await first.menu.startNewGame();
  await first.town.command.fill("sing");
  await first.page.keyboard.press("Enter");
  await expect(first.town.land).toBeVisible();
  await expect(first.town.story).toContainText("They march.");
  await expect(first.town.story).not.toContainText("Tents");
  await expect(first.town.choices).toHaveCount(2);

  const { page, town, menu } = await launchTown(questhold, options);
  await menu.open("Continue");
  const talk = page.getByRole("group", { name: "Conversation" });
  await expect(talk).toContainText("Riders on the ridge!");
  expect(await violationsOn(page)).toEqual([]);
  await town.step(30);
  await expect(town.time).toContainText("0:01");
  await page.keyboard.press("1");
  await expect(talk).toBeHidden();
  await expect(town.time).not.toContainText("0:01");

  await town.step(200);
  const outcome = page.getByRole("group", { name: "Outcome" });
  await expect(outcome).toContainText(/Victory.*1:40/s);
  await expect(town.story).toContainText("The riders turn away.");
  expect(await violationsOn(page)).toEqual([]);
  await outcome.getByRole("button", { name: "Continue" }).click();
  await expect(town.lastReply).toContainText("Dry at last.");
  await expect(town.status).toContainText(/Keep.*30 \/ 100 XP.*Turn 1/s);
  await expect(town.command).toBeFocused();

  await town.command.fill("sing");
  await page.keyboard.press("Enter");
  await expect(town.time).toContainText("0:01");
  await town.step(200);
  await expect(outcome).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(town.lastReply).toContainText("Dry at last.");
});
