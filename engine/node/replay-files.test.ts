import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { arenaPack } from "../game/network/test-arena.ts";
import { Projector } from "../game/replay/projector.ts";
import { Screening } from "../game/replay/screening.ts";
import { Session } from "../game/saves/session.ts";
import { silentIO } from "../game/silent-io.ts";
import { armsFiles } from "../game/test-battle.ts";
import { TestTimer } from "../game/test-timer.ts";
import { FileSaveStore } from "./file-save-store.ts";
import { TestParty } from "./network/test-party.ts";
import { readPack } from "./read-pack.ts";
import { readReplay } from "./replay-files.ts";
import { testFolder } from "./test-folder.ts";

const order = (order) => ({ type: "order", order });
const wall = (x) =>
  order({ type: "build", kind: "wall", x, y: 7, rotation: 0 });
const skirmish = { scenario: "one", seats: [{}, {}] };
const newcomer = { playerName: "Ada", seed: 3, tutorial: false };

/** A data folder for a pack, with its sessions and replays. */
async function home(pack = arenaPack()) {
  const folder = testFolder();
  const store = await FileSaveStore.open(folder, folder, pack);
  const { replays } = store;
  let count = 0;
  return {
    folder,
    store,
    replays,
    session() {
      const next = () => ++count;
      const session = new Session({
        pack,
        store,
        replays,
        io: silentIO,
        now: next,
        newId: () => `id${next()}`,
      });
      onTestFinished(async () => void (await session.flush()));
      return session;
    },
    async reel(position = 0) {
      const path = await replays.pathOf((await replays.list())[position].id);
      return (await readReplay(path, pack.game.id)).value.reel;
    },
    play(reel, edited = pack) {
      const projector = new Projector(edited, reel);
      projector.run(Infinity);
      return { hash: projector.contest.hash(), differsAt: projector.differsAt };
    },
  };
}

/** Five minutes alone against an AI, and the hash after each half minute. */
async function played() {
  const place = await home();
  const session = place.session();
  await session.start({ ...newcomer, skirmish });
  const hashes = new Map();
  for (let step = 0; step < 10; step++) {
    await session.submit(wall(4 + step));
    hashes.set(step * 600, session.game.standing().hash);
    session.tick(600);
  }
  await session.flush();
  return { ...place, hashes, last: session.game.standing().hash };
}

test("a replay ends on its match's final hash, from its first state and the orders alone", async () => {
  const { reel, play, last } = await played();
  const whole = await reel();
  const bare = whole.entries.filter(
    (entry, index) => index === 0 || entry.type !== "frame",
  );
  expect(whole.entries.length - bare.length).toBe(2);
  expect(play({ ...whole, entries: bare })).toEqual({
    hash: last,
    differsAt: null,
  });
  expect(whole.last).toMatchObject({
    tick: 6000,
    hash: last,
    names: ["Ada", "Player 2"],
    winners: null,
  });
});

test("it can be sought both ways, run at speed, and seen from any seat", async () => {
  const { reel, hashes, last } = await played();
  const timer = new TestTimer();
  const shown = {};
  const io = { ...silentIO, setMap: (map) => map.setting && (shown.map = map) };
  const screening = new Screening(
    { pack: arenaPack(), io, timer, show: (view) => (shown.place = view) },
    await reel(),
  );
  for (const tick of [5400, 600, 2400, 3000, 0]) {
    screening.seek(tick);
    expect([shown.place.tick, screening.game.standing().hash]).toEqual([
      tick,
      hashes.get(tick),
    ]);
  }
  const seatsInView = () => [
    ...new Set(shown.map.buildings.map(({ seat }) => seat)),
  ];
  expect(seatsInView()).toEqual([0]);
  screening.viewAs(1);
  expect([shown.map.setting.seat, seatsInView()]).toEqual([1, [1]]);

  screening.game.submit(order({ type: "demolish", building: 1 }));
  screening.setSpeed(8);
  timer.pass(1000);
  expect(shown.place.tick).toBe(160);
  timer.pass(60_000);
  expect(shown.place).toMatchObject({ tick: 6000, to: 6000, differsAt: null });
  expect([screening.game.standing().hash, timer.waiting]).toEqual([last, 0]);
});

test("a match that is continued adds to its replay, and one from an older save has its own", async () => {
  const { session, store, replays, reel, play } = await home();
  const first = session();
  await first.start({ ...newcomer, skirmish });
  await first.flush();
  expect(await replays.list()).toEqual([]);
  first.tick(100);
  await first.save("early");
  first.tick(100);
  await first.flush();

  const [auto, early] = await store.list();
  for (const [slot, from] of [
    [auto, 0],
    [early, 100],
  ]) {
    const next = session();
    await next.load(slot.id);
    await next.submit(wall(5));
    next.tick(300);
    await next.flush();
    expect((await reel()).first.tick).toBe(from);
    expect(play(await reel())).toEqual({
      hash: next.game.standing().hash,
      differsAt: null,
    });
  }
  expect(await replays.list()).toHaveLength(2);
});

test("a scenario of a campaign is replayed with its conversations, to its result", async () => {
  const { pack } = await readPack(
    join(import.meta.dirname, "../../content/valley"),
  );
  const { session, reel, play } = await home(pack);
  const player = session();
  await player.start({ ...newcomer, scenario: pack.scenarios[1].id });
  const { game } = player;
  let answers = 0;
  while (answers === 0) {
    player.tick(200);
    for (; game.hud().speech; answers++) {
      await player.submit({ type: "choose", number: 1 });
    }
  }
  await player.submit(
    order({
      type: "demolish",
      building: game.contest.settlement.buildings.estateOf(0).standing[0],
    }),
  );
  player.tick(20);
  await player.flush();
  expect(game.contest.isOver()).toBe(true);
  expect(play(await reel())).toEqual({
    hash: game.standing().hash,
    differsAt: null,
  });
});

test("a peer's replay bridges a heal and a gap, and ends on the host's hash", async () => {
  const { session: newSession, replays, reel, play } = await home();
  const session = newSession();
  const party = await TestParty.open(arenaPack(), 2);
  onTestFinished(() => party.close());
  const proxy = await party.proxy();
  const ada = await party.join("Ada");
  const bo = await party.join("Bo", {
    port: proxy.port,
    listener: {
      seated: (contest, seat) =>
        session.attend(contest, seat, (move) => bo.give(move)),
      advanced: (ticks) => session.advance(ticks),
    },
  });
  await party.begin([ada, bo]);
  for (const mishap of [
    () => bo.contest.settlement.buildings.stock.add(1, 0, 5),
    () => proxy.cut(),
  ]) {
    mishap();
    ada.give(wall(6 + bo.desyncs));
    await party.pass(5000);
  }
  ada.give(order({ type: "demolish", building: 0 }));
  await party.until(() => bo.view.room.phase === "over");
  await session.flush();
  expect(await replays.list()).toMatchObject([
    { mark: { seat: 1, winners: [1] } },
  ]);
  expect(play(await reel())).toEqual({
    hash: party.contest.hash(),
    differsAt: null,
  });
});

test("on an edited pack it plays on, and says by when it differs", async () => {
  const { reel, play } = await played();
  const units = armsFiles["settlement/units.yaml"].replace(
    "speed: 3",
    "speed: 1",
  );
  const edited = arenaPack("", { "settlement/units.yaml": units });
  expect(play(await reel(), edited).differsAt).toBe(2400);
});

test("a file that a crash has cut is played up to there, and what is no replay is refused with the reason", async () => {
  const { folder, replays, reel, play, last } = await played();
  const path = await replays.pathOf((await replays.list())[0].id);
  const text = readFileSync(path, "utf8");
  appendFileSync(path, text.slice(0, 9000));
  expect(play(await reel()).hash).toBe(last);

  const imported = async (contents) => {
    writeFileSync(join(folder, "in"), contents);
    return (await replays.import(join(folder, "in"), "town")).reason;
  };
  expect(await imported("\0".repeat(100))).toBe(
    "The file is damaged, or is not a replay.",
  );
  expect(
    await imported(text.replaceAll('"game":"town"', '"game":"city"')),
  ).toMatch(/game “city”, not of “town”/);
  expect(await imported(text.replaceAll('"format":1', '"format":2'))).toMatch(
    /from a newer Questhold/,
  );
  expect(
    await imported(`\ufeff${text.trim().replaceAll("\n", "\r\n")}`),
  ).toBeUndefined();
  expect((await replays.list()).map(({ mark }) => mark.hash)).toEqual([
    last,
    last,
  ]);
});
