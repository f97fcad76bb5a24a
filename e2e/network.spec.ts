import type { Page } from "@playwright/test";
import { join } from "node:path";
import { systemTimer } from "../engine/game/clock.ts";
import { TestProxy } from "../engine/node/network/test-proxy.ts";
import { colourRules, violationsOn } from "./fixture/axe.ts";
import type { Gathered, Questhold } from "./fixture/questhold.ts";
import { expect, test } from "./fixture/test.ts";

// Wider than the view, so that there is a camera to keep.
const field = Array.from({ length: 16 }, (_, row) =>
  (row === 8 ? "....1..............2" : "").padEnd(48, "."),
);
const files = {
  "game.yaml": { format: 1, id: "duel", title: "Duel" },
  "settlement/terrain.yaml": { id: "grass", name: "Grass", colour: "#6a9a4a" },
  "settlement/buildings.yaml": {
    id: "keep",
    name: "Keep",
    width: 2,
    height: 2,
    health: 60,
    housing: 5,
    vital: true,
  },
  "settlement/units.yaml": {
    id: "knight",
    name: "Knight",
    health: 100,
    attack: { damage: 5 },
  },
  "settlement/scenarios.yaml": {
    id: "duel",
    title: "The Duel",
    skirmish: true,
    map: { rows: field.join("\n"), legend: { ".": "grass" } },
    seats: [{ buildings: "keep", units: { knight: 2 } }],
  },
};

const parley = {
  "game.yaml": { ...files["game.yaml"], start: "tent" },
  "rooms.yaml": { id: "tent", name: "Tent" },
  "npcs.yaml": {
    id: "herald",
    name: "Herald",
    dialogue: {
      text: "Will you yield?",
      choices: [
        { text: "Never.", do: { say: "The herald bows." } },
        { text: "Gladly.", do: { say: "The herald laughs." } },
      ],
    },
  },
  "triggers.yaml": { when: { seconds: 300 }, do: { talk: "herald" } },
};

async function open(app: Questhold, more = {}): Promise<Gathered> {
  return app.gather({
    pack: await app.writePack("duel", { ...files, ...more }),
    settings: { edgeScrolling: false, theme: "dark" },
  });
}

/** By every rule in the dark theme, and by those of colour in the others that are named. */
async function expectAccessible(
  page: Page,
  ...themes: string[]
): Promise<void> {
  for (const theme of [...themes, "dark"]) {
    await page.locator("html").evaluate(({ dataset }, name) => {
      dataset.theme = name;
    }, theme);
    const rules = theme === "dark" ? undefined : colourRules;
    expect.soft(await violationsOn(page, rules), theme).toEqual([]);
  }
}

/** Both get ready, and the guest pauses the match for both. */
async function beginPaused(ada: Gathered, bram: Gathered): Promise<void> {
  await ada.match.ready();
  await bram.match.ready();
  await bram.town.pause();
  await expect(ada.town.map.getByText("Paused")).toBeVisible();
}

async function expectInStep(ada: Gathered, bram: Gathered): Promise<void> {
  await expect
    .poll(
      async () =>
        (await ada.town.standing()).hash === (await bram.town.standing()).hash,
      "the hashes are equal",
    )
    .toBe(true);
}

test("two windows play a match to one hash, and its replay ends on it", async ({
  questhold,
  guest,
}) => {
  const [ada, bram] = await Promise.all([open(questhold), open(guest)]);
  const invitation = await ada.match.host("Ada");
  expect(invitation.address).toMatch(/^127\.0\.0\.1:/);
  await bram.match.join({ name: "<b>Bram</b>", ...invitation });
  await expect(ada.match.seat(2)).toContainText("<b>Bram</b>");
  await bram.match.say("<img src=x> שלום");
  await expect(ada.match.chat).toContainText("<b>Bram</b>: <img src=x> שלום");
  await ada.match.addSeat();
  await ada.match.assign(3, "AI");
  await expect(bram.match.seat(3).getByRole("combobox").first()).toBeDisabled();
  await ada.match.lobby
    .getByRole("button", { name: "Drop the last seat" })
    .click();
  await expect(bram.match.seat(3)).toBeHidden();
  await ada.match.preview.waitFor();
  await expectAccessible(ada.page, "light", "contrast");
  await beginPaused(ada, bram);
  await expect(bram.town.speed("2×")).toBeDisabled();

  // Comma selects the army and Space goes on, but not from the chat.
  const title = ada.town.selection.getByRole("heading");
  await ada.town.land.press("Enter");
  await ada.page.keyboard.type("Well, en garde");
  await ada.page.keyboard.press("Enter");
  await expect(bram.match.chat).toContainText("Ada: Well, en garde");
  await expect(ada.town.land).toBeFocused();
  await expect(title).toHaveText("Nothing selected");
  await expect(ada.town.speed("Pause")).toHaveAttribute("aria-pressed", "true");
  await ada.page.getByRole("button", { name: "Invite" }).click();
  await expect(ada.page.getByRole("group", { name: "Code" })).toContainText(
    invitation.code,
  );
  await expectAccessible(ada.page);

  const { home } = await bram.town.views.now();
  await bram.town.drag({ x: home.x - 4, y: 4 }, { x: home.x + 4, y: 12 });
  await bram.town.clickTile({ x: 30, y: 2 }, { button: "right" });
  await expect
    .poll(async () => {
      await ada.town.step(3);
      const { units } = await bram.town.views.now();
      return units.filter(({ x }) => x > 28).length;
    })
    .toBe(2);
  await ada.town.drag({ x: 0.5, y: 4 }, { x: 8, y: 12 });
  await ada.town.click(
    ada.town.selection.getByRole("button", { name: "Attack-move" }),
  );
  await ada.town.clickTile({ x: home.x - 2, y: home.y });
  await expect
    .poll(async () => {
      await ada.town.step(30);
      return (await ada.town.standing()).winner;
    })
    .toBe(0);
  await expect(ada.match.outcome).toContainText("Victory");
  await expect(bram.match.outcome).toContainText("Defeat");
  const final = await ada.town.standing();
  expect(await bram.town.standing()).toEqual(final);

  const { page, town, replay, menu, match } = bram;
  await match.outcome.getByRole("button", { name: "Watch replay" }).click();
  await replay.speed("Pause").click();
  await expect(town.build).toBeHidden();
  await replay.seek(6);
  await town.lookAt({ x: 32, y: 8 });
  const middle = await town.middle();
  await replay.seek(2);
  expect((await town.standing()).tick).toBe(40);
  await expect(replay.slider).toBeFocused();
  await expectAccessible(page, "light");
  expect(await town.middle()).toEqual(middle);
  await replay.viewAs("Ada");
  await expect(match.sides).toContainText("<b>Bram</b>");
  await replay.seek("end");
  await expect(match.outcome).toContainText("Victory");
  expect(await town.standing()).toEqual(final);
  await expect(replay.bar.getByRole("alert")).toBeHidden();
  await replay.bar.getByRole("button", { name: "To the start" }).click();
  await expect(match.outcome).toBeHidden();
  await expect(town.time).toHaveText("0:00");
  await replay.speed("8×").click();
  await expect(town.time).not.toHaveText("0:00");

  await town.tool("Menu");
  await menu.open("Replays");
  await expect(replay.entries).toHaveText([/The Duel.*Won by .Ada/s]);
  await guest.answerFileDialogs(join(guest.folder, "duel.qhreplay"));
  await replay.entries.getByRole("button", { name: "Export" }).click();
  await expect(menu.dialog.getByRole("alert")).toContainText("Replay written");
  await replay.entries.getByRole("button", { name: "Delete" }).click();
  await expectAccessible(page);
  await replay.entries.getByRole("button", { name: "Delete for good" }).click();
  await expect(replay.entries).toHaveCount(0);
  await menu.dialog.getByRole("button", { name: "Import" }).click();
  await replay.watch();
  await expect(menu.dialog).toBeHidden();
  await replay.seek("end");
  expect(await town.standing()).toEqual(final);
});

test("a guest is refused, comes back after a restart, and outlasts the host", async ({
  questhold,
  guest,
}) => {
  const [ada, first] = await Promise.all([open(questhold), open(guest)]);
  await ada.menu.open("Host");
  await expect(ada.menu.dialog).toContainText("Traffic is not encrypted");
  await expectAccessible(ada.page);
  await ada.menu.closeDialog();
  const { address: direct, code } = await ada.match.host("Ada");
  const line = await TestProxy.open(
    Number(direct.split(":")[1]),
    systemTimer,
    1,
  );
  const address = `127.0.0.1:${line.port}`;
  await first.match.knock({ name: "Bram", address, code: "wrong" });
  await expect(first.menu.dialog.getByRole("alert")).toContainText(
    "That is not this match's code.",
  );
  await expect(first.menu.dialog.getByLabel("Address")).toHaveValue(address);
  await expectAccessible(first.page);
  await first.match.join({ code });
  await beginPaused(ada, first);

  // The host's whole state comes after a cut, and the guest's view of it is kept.
  const selected = first.town.selection.getByRole("heading");
  await first.town.press(",");
  await first.town.press("Control+1");
  await first.town.lookAt({ x: 32, y: 8 });
  const middle = await first.town.middle();
  await first.match.message.fill("half a line");
  line.isBlackHole = true;
  line.cut();
  await expect(first.page.getByText("Reconnecting…")).toBeVisible();
  await ada.town.step(2);
  line.isBlackHole = false;
  line.cut();
  await expect(first.page.getByText("Reconnecting…")).toBeHidden();
  await expect
    .poll(async () => (await first.town.views.atFirst()).tick)
    .toBeGreaterThanOrEqual(40);
  await expect(first.match.message).toHaveValue("half a line");
  await expect(selected).toHaveText(/^2 /);
  expect(await first.town.middle()).toEqual(middle);
  await first.town.land.press("Escape");
  await expect(selected).toHaveText("Nothing selected");
  await first.town.press("1");
  await expect(selected).toHaveText(/^2 /);

  await guest.close();
  await expect(ada.match.sides).toContainText(/Bram\s+seat held/);
  await ada.town.step(5);
  const bram = await guest.gather({});
  await bram.match.join();
  await ada.match.message.focus();
  await expect(ada.match.chat).toContainText("Bram is back.");
  await expect(ada.match.sides).not.toContainText("held");
  await expect(bram.match.sides).toContainText("Ada");
  await expectInStep(ada, bram);

  // Neither the menu nor a sheet stops it, and another game is not begun unasked.
  await ada.town.speed("8×").click();
  await ada.town.tool("Menu");
  await ada.menu.open("New game");
  await expect(ada.menu.dialog).toContainText("closes the match for everyone");
  await expect(bram.town.time).not.toHaveText(await bram.town.time.innerText());
  await bram.town.pause();
  await expectAccessible(ada.page);
  await ada.menu.dialog.getByRole("button", { name: "Stay" }).click();
  await ada.menu.open("Back to match");
  await expect(ada.town.map.getByText("Paused")).toBeVisible();
  await expectInStep(ada, bram);

  const { tick } = await bram.town.standing();
  await questhold.close();
  await expect(bram.match.parting).toContainText(
    "The host has closed the match.",
  );
  line.close();
  await expectAccessible(bram.page);
  await bram.match.parting.getByRole("button", { name: "Play on" }).click();
  await expect(bram.match.message).toBeHidden();
  await expect(bram.match.sides).toContainText("Ada");
  await expect
    .poll(async () => (await bram.town.standing()).tick)
    .toBeGreaterThan(tick);
  expect((await bram.town.views.atFirst()).tick).toBe(tick);

  await bram.town.tool("Menu");
  await bram.menu.open("Load");
  await expect(bram.menu.dialog).toContainText(/Bram. with .Ada/);
  await bram.menu.closeDialog();
  await bram.match.host("Bram", { saved: true });
  await expect(bram.match.seat(2)).toContainText("Bram");
  await bram.match.ready();
  await expect(bram.match.sides).toContainText(/Ada\s+AI playing/);
  await bram.match.leave();
  await expect(bram.menu.entry("Continue")).toBeEnabled();
});

test("each player answers a conversation while the match runs, and the host is asked before the window closes", async ({
  questhold,
  guest,
}) => {
  const [ada, bram] = await Promise.all([
    open(questhold, parley),
    open(guest, parley),
  ]);
  await bram.match.join({ name: "Bram", ...(await ada.match.host("Ada")) });
  await ada.match.ready();
  await bram.match.ready();
  await expect(bram.town.land).toBeFocused();
  await bram.match.message.fill("Back in ");
  await ada.town.step(300);
  await expect(bram.town.choices).toHaveText([/Never/, /Gladly/]);
  await expect(bram.town.time).not.toHaveText(await bram.town.time.innerText());
  await bram.page.keyboard.type("1\n");
  await ada.match.message.focus();
  await expect(ada.match.chat).toContainText("Bram: Back in 1");
  await ada.town.choices.first().click();
  await expect(ada.town.story).toContainText("The herald bows.");
  await expect(bram.town.choices).toHaveCount(2);
  await bram.page.keyboard.press("2");
  await expect(bram.town.story).toContainText("The herald laughs.");
  await expect(bram.town.story).not.toContainText("bows");

  const { dialog } = ada.menu;
  await questhold.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().getMenuItemById("quit").click(),
  );
  await dialog.getByRole("button", { name: "Stay" }).click();
  await bram.town.pause();
  await expectInStep(ada, bram);
  await questhold.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].close(),
  );
  await expect(dialog).toContainText("closes the match for everyone");
  await questhold.quitBy(() =>
    dialog.getByRole("button", { name: "Leave" }).click(),
  );
  await expect(bram.match.parting).toContainText(
    "The host has closed the match.",
  );
});

test("a signal ends a host's app without a question, and the match is saved", async ({
  questhold,
}) => {
  test.skip(process.platform === "win32", "Windows has no signals.");
  const { match, town } = await open(questhold);
  await match.host("Ada");
  await match.ready();
  await town.land.waitFor();
  await town.step(5);
  await expect
    .poll(async () => (await town.standing()).tick)
    .toBeGreaterThanOrEqual(100);
  await questhold.quitBy(async () => {
    questhold.electron.process().kill("SIGTERM");
  });
  const next = await questhold.gather({});
  await next.menu.resume();
  expect((await next.town.views.atFirst()).tick).toBeGreaterThanOrEqual(100);
});
