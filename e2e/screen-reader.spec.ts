import { expect, test } from "./fixture/test.ts";
import { inn } from "./packs/packs.ts";

/** Records each text that enters a live region, as a screen reader would be told of it. */
function listen() {
  window.announced = [];
  const liveText = (node) => {
    const element = node instanceof Element ? node : node.parentElement;
    const region = element?.closest(
      "[aria-live], [role=alert], [role=status], output",
    );
    if (!region || region.ariaLive === "off" || node instanceof Comment) {
      return "";
    }
    return node instanceof Text
      ? node.data
      : [...node.childNodes].map(liveText).join("");
  };
  new MutationObserver((changes) => {
    const nodes = changes.flatMap(({ type, target, addedNodes }) =>
      type === "childList" ? [...addedNodes] : target,
    );
    window.announced.push(
      ...nodes.map(liveText).filter((text) => text.trim() !== ""),
    );
  }).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
}

test("one lasting input keeps the focus, and only the reply is announced, once", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  const input = await game.command.elementHandle();
  await page.evaluate(listen);
  await page.keyboard.type("examine bell\nexamine lantern\n");
  await game.answered();
  expect(await page.evaluate(() => window.announced)).toEqual([
    "It calls the ferry.",
    "Dented.",
  ]);

  await page.keyboard.type(
    `talk to landlady\n3\n${"z\n".repeat(60)}pull bell\nundo\n`,
  );
  await game.answered();
  expect(
    await input.evaluate((element) => element === document.activeElement),
  ).toBe(true);

  // The ending had the library read again, which a busy machine announces. This waits its turn behind that.
  await page.evaluate(() => window.questhold.request("getLibrary"));

  // Replies that are drawn again are old news.
  await page.evaluate(() => (window.announced = []));
  await expect(game.story).not.toContainText("No crossing tonight");
  await expect(game.lastReply).toBeInViewport();
  await game.pane.press("Home");
  await expect(game.story).toContainText("No crossing tonight");
  expect(await page.evaluate(() => window.announced)).toEqual([]);
});

test("clickable nouns keep their spaces in the accessibility tree", async ({
  questhold,
}) => {
  const { page, game } = await questhold.play({ pack: inn });
  await expect(
    game.story.getByRole("button", { name: "brass bell" }),
  ).toBeVisible();
  const devTools = await page.context().newCDPSession(page);
  const { nodes } = await devTools.send("Accessibility.getFullAXTree");
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const spoken = ({ role, name, childIds }) =>
    ["StaticText", "button"].includes(role.value)
      ? name.value
      : childIds.map((id) => spoken(byId.get(id))).join("");
  expect(spoken(nodes.find(({ role }) => role.value === "log"))).toContain(
    "under a very old brass bell. <b>No credit",
  );
});

test("Tab to a slot or a map room, then Enter, is the same as a click", async ({
  questhold,
}) => {
  const { page, menu, game } = await questhold.play({ pack: inn });
  const tabTo = async (control) => {
    while (
      !(await control.evaluate((element) => element === document.activeElement))
    ) {
      await page.keyboard.press("Tab");
    }
  };
  await game.type("north", "save rain", "south", "load");
  await tabTo(menu.dialog.getByRole("button", { name: "rain" }));
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("Yard");

  await tabTo(game.map.getByRole("button", { name: "Yard" }));
  await page.keyboard.press("ArrowDown");
  await expect(game.map.getByRole("button", { name: "Taproom" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("Taproom");
});
