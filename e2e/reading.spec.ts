import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./fixture/test.ts";
import { cell, inn } from "./packs/packs.ts";

const filler =
  "The ink runs on, line after line, and says very little. ".repeat(10);
const pages = (count) =>
  Array.from({ length: count }, (_, index) => ({
    say: `Leaf ${index + 1}. ${filler}`,
  }));

const library = cell({
  "items.yaml": [
    {
      id: "book",
      name: "book",
      location: "cell",
      reactions: { verb: "read", do: [...pages(14), { say: "Finis." }] },
    },
    {
      id: "lever",
      name: "lever",
      location: "cell",
      reactions: { verb: "pull", do: [...pages(3), { end: "free" }] },
    },
  ],
  "endings.yaml": [
    { id: "free", title: "Free", win: true, text: "The wall swings open." },
  ],
});

/** Enough replies that the first are no longer drawn, each one different. */
async function count(page, game, replies) {
  await game.command.focus();
  for (let number = 1; number <= replies; number += 1) {
    await page.keyboard.insertText(`say number ${number}`);
    await page.keyboard.press("Enter");
  }
  await game.answered();
}

test("a reply three screens long stops at its first line and shows that more follows", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({
    pack: await questhold.writePack("cell", library),
  });
  await game.type("look", "look", "look", "read book");
  await expect(game.story.getByText("read book")).toBeInViewport({
    ratio: 0.99,
  });
  await expect(game.more).toBeVisible();
  const [reply, pane] = [
    await game.lastReply.boundingBox(),
    await game.pane.boundingBox(),
  ];
  expect(reply.height).toBeGreaterThan(3 * pane.height);
  expect(reply.y).toBeCloseTo(pane.y, -1);

  // Turning the pages skips no paragraph.
  for (let leaf = 1; leaf <= 14; leaf += 1) {
    const paragraph = game.story.getByText(`Leaf ${leaf}.`);
    if ((await paragraph.boundingBox()).y > pane.y + pane.height) {
      await (leaf % 2 === 0 ? game.more.click() : page.keyboard.press("Enter"));
    }
    await expect(paragraph).toBeInViewport();
  }
  await page.keyboard.press("PageDown");
  await expect(game.story.getByText("Finis.")).toBeInViewport();
  await expect(game.more).toBeHidden();
  await expect(game.command).toBeFocused();
});

test("three paragraphs that end the game can all be read before the ending", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({
    pack: await questhold.writePack("cell", library),
  });
  await game.type("pull lever");
  await expect(game.story.getByText("pull lever")).toBeInViewport();
  await expect(game.story.getByText("Leaf 1.")).toBeInViewport({ ratio: 0.99 });
  await expect(game.more).toBeVisible();
  const [text, ending] = [
    await game.story.boundingBox(),
    await game.ending.boundingBox(),
  ];
  expect(ending.y).toBeGreaterThanOrEqual(text.y + text.height);

  for (let turn = 0; turn < 3; turn += 1) {
    await page.keyboard.press("PageDown");
  }
  await expect(
    game.ending.getByRole("button", { name: "New game" }),
  ).toBeInViewport();
});

for (const by of ["zoom", "the text size"]) {
  test(`at 300 % by ${by}, the newest of twenty replies is reachable, and wheel and PageUp work`, async ({
    questhold,
  }) => {
    const { page, game } = await questhold.play({
      pack: inn,
      settings: { textScale: by === "zoom" ? 1 : 3 },
    });
    if (by === "zoom") {
      await questhold.zoom(3);
      await page.waitForFunction(() => window.innerWidth < 500);
    }
    await game.type(...Array(20).fill("look"));
    const echo = game.lastReply.getByText("look", { exact: true });
    const lastLine = game.lastReply.getByRole("paragraph").last();
    await expect(echo).toBeInViewport();
    await expect(game.command).toBeInViewport({ ratio: 1 });

    await page.keyboard.press("PageUp");
    await page.keyboard.press("PageUp");
    await expect(echo).not.toBeInViewport();
    await game.pane.hover();
    await page.mouse.wheel(0, 5000);
    await expect(game.more).toBeHidden();
    await expect(lastLine).toBeInViewport();
    await page.mouse.wheel(0, -2000);
    await expect(lastLine).not.toBeInViewport();

    await game.click(game.quests.move("Firewood", "Accept"));
    await expect(game.lastReply).toBeInViewport();
  });
}

test("a long transcript is drawn in part, and all of it is reached by scrolling and search", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await count(page, game, 130);
  expect(await game.replies.count()).toBeLessThanOrEqual(60);
  await expect(game.lastReply).toBeInViewport();
  const opening = game.story.getByText("No crossing tonight");
  await expect(opening).toHaveCount(0);

  await game.pane.hover();
  await expect(async () => {
    await page.mouse.wheel(0, -3000);
    await expect(opening).toBeInViewport({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await expect(game.replies).toHaveCount(60);
  await game.more.click();
  await expect(game.story.getByText("say number 130")).toBeInViewport();

  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.insertText("SAY NUMBER 3");
  const search = page.getByRole("search");
  await expect(search).toContainText("11 of 11");
  await expect(game.story.getByText("say number 39")).toBeInViewport();
  await page.keyboard.press("Shift+Enter");
  await expect(
    game.story.getByText("say number 3", { exact: true }),
  ).toBeInViewport();
  expect(
    await page.evaluate(() => [...CSS.highlights.get("match")].map(String)),
  ).toEqual(["say number 3"]);

  await page.keyboard.press("Escape");
  await expect(search).toBeHidden();
  await game.type("wait");
  await expect(game.lastReply).toContainText("wait");
  await expect(game.lastReply).toBeInViewport();
});

test("the transcript comes back on Continue, and is exported whole", async ({
  questhold,
}) => {
  const first = await questhold.play({ pack: inn });
  await first.game.type("examine bell", "north");

  const { page, menu, game } = await questhold.launch();
  await menu.resume();
  await expect(game.story).toContainText("No crossing tonight, Robin.");
  await expect(game.story).toContainText("It calls the ferry.");
  await page.keyboard.press("ArrowUp");
  await expect(game.command).toHaveValue("north");

  const file = join(questhold.folder, "story.txt");
  await questhold.answerFileDialogs(file);
  await game.tool("Search");
  await page.getByRole("button", { name: "Export" }).click();
  await expect(page.getByRole("alert")).toContainText(file);
  expect(await readFile(file, "utf8")).toMatch(
    /No crossing tonight[^]*> examine bell\s+It calls the ferry\.[^]*> north/,
  );
});

test("a pack's text stays text, and its pictures can be switched off", async ({
  questhold,
}) => {
  const { page, menu, game } = await questhold.play({ pack: inn });
  await expect(game.story).toContainText("<b>No credit</b>, says a sign.");
  await expect(game.story.getByRole("emphasis")).toHaveText("very");
  await game.go("north");
  const picture = page.getByRole("img", { name: "Yard", exact: true });
  await expect(picture).toHaveJSProperty("naturalWidth", 1500);
  expect((await picture.boundingBox()).width).toBeCloseTo(1280 * 0.36, -1);

  await game.tool("Settings");
  await menu.dialog.getByRole("switch", { name: "Room pictures" }).uncheck();
  await menu.closeDialog();
  await expect(picture).toBeHidden();
});
