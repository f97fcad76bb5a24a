import { expect, onTestFinished, test, vi } from "vitest";
import { MemorySaveStore } from "./memory-save-store.ts";
import { buildHut, hamlet, TestPlayer } from "./test-session.ts";

async function settle(scenario) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const store = new MemorySaveStore();
  const player = await new TestPlayer(store, hamlet).start(false, scenario);
  /** The seconds played in each autosave, once all that is waiting has been written. */
  const autosaved = async () => {
    await vi.runAllTimersAsync();
    return (await store.list())
      .filter(({ kind }) => kind === "auto")
      .map(({ summary }) => summary.turn);
  };
  const save = async (label) => {
    await player.session.save(label);
    return (await store.list()).find((card) => card.label === label).id;
  };
  expect(await autosaved()).toEqual([0]);
  return { store, player, session: player.session, autosaved, save };
}

test("a pack without a story begins its first scenario, and names the others", async () => {
  const { session, store } = await settle();
  expect(await store.list()).toMatchObject([
    { summary: { place: "The Meadow", scenario: "meadow" } },
  ]);
  const setup = { playerName: "", seed: 0, tutorial: false, scenario: "moon" };
  expect(await session.start(setup)).toMatchObject({
    reason: "“The Hamlet” has no scenario “moon”. It has meadow, feast.",
  });
});

test("it autosaves every 30 seconds, after the tick and not for an order", async () => {
  const { session, store, autosaved } = await settle();
  const write = vi.spyOn(store, "write");
  await session.submit(buildHut);
  session.tick(599);
  expect(await autosaved()).toEqual([0]);
  const snapshot = vi.spyOn(session.game, "snapshot");
  session.tick(1);
  expect(snapshot).not.toHaveBeenCalled();
  expect(await autosaved()).toEqual([30]);
  session.tick(599);
  expect(await autosaved()).toEqual([30]);
  expect(write).toHaveBeenCalledOnce();
});

test("leaving saves a single tick, or an order given during a pause", async () => {
  const { session, store } = await settle();
  for (const act of [() => session.tick(1), () => session.submit(buildHut)]) {
    await act();
    await session.flush();
    const later = new TestPlayer(store, hamlet).session;
    await later.load((await store.list())[0].id);
    expect(later.game.standing()).toEqual(session.game.standing());
  }
});

test("an ending is saved at once", async () => {
  const { session, store, autosaved } = await settle("feast");
  await session.submit(buildHut);
  session.tick(599);
  expect(session.needsTicks()).toBe(false);
  await autosaved();
  expect(await store.list()).toMatchObject([{ summary: { ending: "Home" } }]);
  expect(await store.endingsFound()).toMatchObject([{ id: "home" }]);
});

test("playing on from an earlier save leaves the later town's autosave alone", async () => {
  const { session, autosaved, save } = await settle();
  session.tick(20);
  const early = await save("early");
  session.tick(2000);
  await session.load(early);
  await session.submit({ type: "viewed", action: "pan" });
  await session.flush();
  expect(await autosaved()).toEqual([101]);
  session.tick(20);
  await session.flush();
  expect(await autosaved()).toEqual([2, 101]);
});

test("playing on from the latest save makes no new playthrough", async () => {
  const { session, autosaved, save } = await settle();
  session.tick(20);
  await session.load(await save("last"));
  session.tick(20);
  await session.flush();
  expect(await autosaved()).toEqual([2]);
});

test.each([null, 7, {}, [], { scenario: "meadow" }])(
  "a save whose settlement is %j is refused, and the game goes on untouched",
  async (settlement) => {
    const { store, player, session, save } = await settle();
    const { save: good } = await store.read(await save("good"));
    await store.write("bad", {
      ...good,
      snapshot: { ...good.snapshot, settlement },
    });
    const { game } = session;
    const shown = structuredClone([player.calls, player.page]);
    expect(await session.load("bad")).toMatchObject({
      code: "unfit",
      reason: expect.stringMatching(/damaged/),
    });
    expect([player.calls, player.page]).toEqual(shown);
    session.tick(5);
    expect(session.game).toBe(game);
    expect(game.standing().tick).toBe(5);
  },
);

test("a save of a scenario or a story that the pack has lost is refused", async () => {
  const { store, session, save } = await settle();
  const story = await new TestPlayer(store).start();
  expect(await story.session.load(await save("town"))).toMatchObject({
    code: "unfit",
    reason: expect.stringContaining("meadow"),
  });
  await story.session.save("tale");
  expect(await session.load((await store.list())[0].id)).toMatchObject({
    reason: "This save is of a story, and the game no longer has one.",
  });
});
