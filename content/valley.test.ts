import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Game } from "../engine/game/game.ts";
import { silentIO } from "../engine/game/silent-io.ts";
import { readPack } from "../engine/node/read-pack.ts";
import { plainText } from "../engine/rules/styled-text.ts";
import { ticksPerSecond, unitFields } from "../engine/settlement/records.ts";

const folder = join(import.meta.dirname, "valley");
const { pack, diagnostics } = await readPack(folder);
const minute = 60 * ticksPerSecond;

/** Plays a scenario through intents and views alone. A refused order fails the test. */
class Player {
  warnings = [];
  map;
  game;

  constructor(scenario, setup = {}) {
    const io = {
      ...silentIO,
      print: (text) =>
        this.warnings.push(...text.filter(({ style }) => style === "warning")),
      setMap: (map) => (this.map = map),
    };
    this.game = Game.start(
      { pack, io },
      { playerName: "", seed: 1, tutorial: false, scenario, ...setup },
    );
  }

  get town() {
    return this.game.standing().players[0];
  }

  stateOf(quest) {
    return this.game.report().quests[quest].state;
  }

  idOf(type) {
    this.game.sendViews();
    return this.map.buildings.find(
      ({ kind, seat }) => seat === 0 && pack.buildings[kind].id === type,
    ).id;
  }

  firstUnit() {
    this.game.sendViews();
    return this.map.units[unitFields.id];
  }

  /** A mine can be marked out only by ore that has been seen. */
  findOre() {
    this.order({ type: "move", units: [this.firstUnit()], x: 43, y: 20 });
    this.game.tick(20 * ticksPerSecond);
  }

  order(order) {
    this.game.submit({ type: "order", order });
    expect(plainText(this.warnings), JSON.stringify(order)).toBe("");
  }

  orderAt(building, type, keys = {}) {
    this.order({ type, building: this.idOf(building), ...keys });
  }

  /** Marks out a site and waits until it stands. */
  build(kind, x, y) {
    const count = () => this.town.buildings[kind] ?? 0;
    const before = count();
    this.order(site(kind, x, y));
    this.until(() => count() > before, kind);
  }

  train(building, kind, count) {
    const { cost } = pack.units.find(({ id }) => id === kind);
    const isAffordable = () =>
      Object.entries(cost).every(([id, need]) => this.town.stock[id] >= need);
    for (let ordered = 0; ordered < count; ordered++) {
      this.until(isAffordable, kind);
      this.orderAt(building, "train", { kind });
    }
  }

  finish(quest, state = "done") {
    this.until(() => this.stateOf(quest) === state, quest);
  }

  until(isSo, what) {
    for (let seconds = 0; seconds < 300 && !isSo(); seconds += 2) {
      this.game.tick(2 * ticksPerSecond);
    }
    expect(isSo(), `waiting for ${what}`).toBe(true);
  }
}

function site(kind, x, y) {
  return { type: "build", kind, x, y, rotation: 0 };
}

function followTutorial(player) {
  const view = (action) => player.game.submit({ type: "viewed", action });
  const steps = [
    () => view("pan"),
    () => view("zoom"),
    () => view("select"),
    () =>
      player.order({ type: "send", units: [player.firstUnit()], x: 15, y: 34 }),
    () => player.order(site("woodcutter", 15, 24)),
    () => player.order(site("house", 23, 27)),
    () => player.train("hall", "worker", 1),
    () => player.orderAt("storehouse", "repair"),
  ];
  for (const [number, step] of steps.entries()) {
    expect(player.game.report().tutorialStep).toBe(number);
    step();
    player.game.tick(5 * ticksPerSecond);
  }
  expect(player.game.report().tutorialStep).toBeNull();
}

/** From the end of the tutorial to the start of the quest for the ore. */
function getThroughWinter(player) {
  player.finish("roofs");
  player.build("farm", 17, 32);
  player.build("house", 15, 27);
  player.until(() => /workers/.test(player.game.hud().objective), "stores");
  player.build("house", 15, 30);
  player.train("hall", "worker", 4);
  player.finish("winter");
}

test("check finds nothing", () => {
  expect(diagnostics).toEqual([]);
});

describe("the sprites", () => {
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const footprints = pack.buildings.flatMap(
    ({ sprite, turnedSprite, width, height }) => [
      [sprite, width, height],
      ...(width === height ? [] : [[turnedSprite, height, width]]),
    ],
  );

  test.each(footprints)("%s covers %i by %i tiles", (path, across, down) => {
    const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(read(path));
    expect(width / 32).toBe(across);
    expect(height / 32).toBeGreaterThanOrEqual(down);
    expect(height / 32).toBeLessThanOrEqual(down + 1);
  });

  test("of every building and unit show the owner's colour", () => {
    const paths = [
      ...footprints.map(([path]) => path),
      ...pack.units.map(({ sprite }) => sprite),
    ];
    expect(paths.filter((path) => !read(path).includes("#ff00ff"))).toEqual([]);
  });
});

test.each([1, 2, 3])(
  "the AI grows a town in a skirmish, with seed %i",
  (seed) => {
    const { game } = new Player("skirmish", { seed, unattended: true });
    game.tick(8 * minute);
    const { players } = game.standing();
    expect(players).toHaveLength(2);
    for (const { buildings, units, stock } of players) {
      expect(Object.keys(buildings)).toEqual(
        expect.arrayContaining([
          "woodcutter",
          "quarry",
          "farm",
          "mine",
          "smithy",
        ]),
      );
      expect(units.worker).toBeGreaterThanOrEqual(15);
      expect(stock.gold).toBeGreaterThan(0);
    }
  },
);

describe("the landing", () => {
  test("is won by following the tutorial and the quests", () => {
    const player = new Player("landing", { tutorial: true });
    followTutorial(player);
    getThroughWinter(player);
    player.build("quarry", 23, 21);
    player.build("tower", 33, 27);
    player.build("house", 12, 30);
    player.train("hall", "worker", 4);
    player.findOre();
    player.build("mine", 39, 22);
    player.build("smithy", 24, 24);
    player.finish("charter");
    expect(player.game.hud().outcome.result).toBe("won");
    expect(player.stateOf("old_store")).toBe("done");
    expect(player.game.hud().level.title).toBe("Reeve");
    expect(player.game.standing().tick).toBeLessThan(15 * minute);
  });

  test("offers a side quest that can be handed in", () => {
    const player = new Player("landing", { tutorial: true });
    const move = (name) =>
      player.game.submit({ type: "quest", move: name, quest: "watch" });
    followTutorial(player);
    getThroughWinter(player);
    move("accept");
    player.build("quarry", 23, 21);
    player.build("barracks", 19, 22);
    player.train("barracks", "archer", 2);
    for (const y of [28, 29, 30, 31]) {
      player.build("wall", 27, y);
    }
    player.finish("watch", "ready");
    move("handIn");
    expect(player.town.units.rider).toBe(1);
  });

  test("has no place for a mine until there is a tower", () => {
    const player = new Player("landing");
    const { width, height } = pack.maps.landing;
    const plots = Array.from({ length: width * height }, (_, tile) =>
      site("mine", tile % width, Math.floor(tile / width)),
    );
    const hasPlace = () =>
      plots.some((plot) => player.game.checkPlacement(plot).problem === null);
    player.build("quarry", 23, 21);
    player.findOre();
    expect(hasPlace()).toBe(false);
    player.build("tower", 33, 27);
    expect(hasPlace()).toBe(true);
  });

  test("gets a house up in about half a minute", () => {
    const player = new Player("landing");
    player.build("house", 23, 27);
    expect(player.game.hud().turn).toBeGreaterThanOrEqual(20);
    expect(player.game.hud().turn).toBeLessThanOrEqual(35);
  });

  test("goes on after every log has been spent", () => {
    const player = new Player("landing");
    for (const x of [15, 23, 25]) {
      player.build("house", x, 27);
    }
    player.build("house", 15, 30);
    expect(player.town.stock.wood).toBe(0);
    player.order({ type: "send", units: [player.firstUnit()], x: 27, y: 34 });
    player.build("woodcutter", 15, 24);
    expect(player.stateOf("roofs")).toBe("done");
  });
});

test.each([
  ["landing", "back_to_the_boat"],
  ["skirmish", null],
])("%s is lost with the hall", (scenario, ending) => {
  const player = new Player(scenario);
  player.orderAt("hall", "demolish");
  player.game.tick(1);
  expect(player.game.report().ending).toBe(ending);
  expect(player.game.hud().outcome?.result).toBe(ending ? undefined : "lost");
});
