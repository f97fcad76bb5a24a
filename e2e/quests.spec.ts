import { expect, test } from "./fixture/test.ts";
import { errands, inn } from "./packs/packs.ts";

const players = {
  typing: (game) => ({
    move: (title, move) => game.type(`${move} ${title}`),
    go: (direction) => game.type(direction),
    act: (thing, verb) => game.type(`${verb} ${thing}`),
  }),
  mouse: (game) => ({
    move: (title, move) => game.click(game.quests.move(title, move)),
    go: (direction) => game.go(direction),
    act: (thing, verb) => game.act(thing, verb),
  }),
};

for (const [means, playerOf] of Object.entries(players)) {
  test(`quests are accepted, tracked, abandoned, failed, retried and handed in by ${means}`, async ({
    questhold,
  }) => {
    const { game } = await questhold.play({ pack: inn });
    const { move, go, act } = playerOf(game);
    const { quests } = game;
    const warmth = "Keep the Warmth In";
    const expectQuest = async (title, standing, moves) => {
      await expect(quests.standing(title)).toHaveAccessibleName(standing);
      await expect(quests.entry(title).getByRole("button")).toHaveText(moves);
    };

    await expectQuest("Firewood", "Offered", ["Accept"]);
    await move("Firewood", "accept");
    await expectQuest("Firewood", "Tracked", ["Abandon"]);
    await move(warmth, "accept");
    await expectQuest("Firewood", "Active", ["Track", "Abandon"]);
    await expect(quests.entries.first()).toContainText(warmth);
    await expect(game.status).toContainText("Check the loft");

    await move("Firewood", "track");
    await expect(quests.entries.first()).toContainText("Firewood");
    await expect(game.status).toContainText("Gather logs");

    await move(warmth, "abandon");
    await expectQuest(warmth, "Offered", ["Accept"]);
    await move(warmth, "accept");
    await act("shutter", "open");
    await expectQuest(warmth, "Failed", ["Retry"]);
    await move(warmth, "retry");
    await expectQuest(warmth, "Failed", ["Retry"]);
    await act("shutter", "close");
    await move(warmth, "retry");
    await expectQuest(warmth, "Offered", ["Accept"]);

    await go("north");
    await act("oak log", "take");
    await expect(quests.entry("Firewood")).toContainText("1/2");
    await expect(
      quests.region.getByRole("progressbar", { name: "Gather logs" }),
    ).toHaveJSProperty("position", 0.5);
    await act("ash log", "take");
    await expectQuest("Firewood", "Ready", ["Hand in", "Abandon"]);
    await go("south");
    await expect(game.status).toContainText("Level 1 Stranger 0 / 50 XP");
    await move("Firewood", "hand in");
    await expectQuest("Firewood", "Done", []);
    await expect(game.status).toContainText("Coins 5");
    await expect(game.status).toContainText("Level 2 Regular 60 / 150 XP");
  });
}

test("a log of 200 quests folds, filters, and keeps the tracked one on top", async ({
  questhold,
}) => {
  const { game } = await questhold.play({
    pack: await questhold.writePack("errands", errands),
  });
  const { quests } = game;
  await expect(quests.group("Offered")).toHaveText("Offered 200");
  await expect(quests.entries).toHaveCount(0);
  await quests.group("Offered").click();
  await expect(quests.entries).toHaveCount(200);

  await quests.filter.fill("round 177");
  await expect(quests.entries).toHaveCount(1);
  await game.click(quests.move("Errand 177", "Accept"));
  await quests.filter.clear();
  await expect(quests.entries.first()).toContainText("Errand 177");
  await expect(quests.entries.first()).toBeInViewport();
  await expect(quests.group("Offered")).toHaveText("Offered 199");
  await expect(quests.region).toContainText("1 of 5 accepted");
});

test("a conversation is answered by click or number, and comes back after a relaunch", async ({
  questhold,
}) => {
  const { game } = await questhold.play({ pack: inn });
  await game.type("talk to landlady");
  await game.click(game.choices.first());
  await expect(game.lastReply).toContainText(
    "It comes when the bell is pulled.",
  );

  const next = await questhold.launch();
  await next.menu.resume();
  await expect(next.game.choices).toHaveText(["1 Thank you."]);
  await next.game.type("1");
  await expect(next.game.choices).toHaveCount(0);
});

test("the ending shows what was achieved and found, and can be undone", async ({
  questhold,
}) => {
  const { game } = await questhold.play({ pack: inn });
  const found = game.ending
    .getByRole("list", { name: "Found so far" })
    .getByRole("listitem");
  await game.type("talk to landlady", "2");
  await expect(game.ending).toContainText("The end");
  await expect(found).toHaveText(["The Lodger", "1 still to find"]);

  await game.click(game.ending.getByRole("button", { name: "Undo" }));
  await expect(game.ending).toBeHidden();
  await game.type(
    "3",
    "accept light",
    "take lantern",
    "north",
    "south",
    "pull bell",
  );
  await expect(game.ending).toContainText("You have won");
  await expect(game.ending.getByRole("list", { name: "Achieved" })).toHaveText(
    "A Light for the Ferry",
  );
  await expect(found).toHaveText(["The Lodger", "The Crossing"]);

  const { page, menu, game: next } = await questhold.launch();
  await expect(menu.entry("New game")).toBeFocused();
  await expect(menu.entry("Continue")).toHaveAccessibleDescription(
    /Finished: The Crossing/,
  );
  await menu.resume();
  await next.ending.getByRole("button", { name: "New game" }).click();
  await page.getByRole("textbox", { name: "Name" }).press("Enter");
  await expect(next.status).toContainText("Turn 0");
  await expect(next.command).toBeFocused();
  await expect(next.story).not.toContainText("pull bell");
});
