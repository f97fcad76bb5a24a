import { describe, expect, test } from "vitest";
import { play } from "../../game/test-game.ts";
import { Agenda } from "../../rules/agenda.ts";

const rooms = `
- id: hall
  name: "Hall"
  description: [{ when: { not: { visited: hall } }, text: "New." }, "Old."]
  exits:
    down: { to: cellar, when: { hasLight: true }, blocked: "Not without a light." }
    chute: cellar
    up: { to: attic, door: hatch, name: "iron ladder", description: "Rusty." }
    west: { blocked: "The sea." }
    east: [{ to: beach, when: { flag: low }, say: "You wade." }, { blocked: "Under water." }]
    south: { to: beach, when: { flag: low } }
  reactions: { verb: pray, do: { setFlag: low } }
- { id: cellar, name: "Cellar", dark: true, description: "Barrels.", exits: { up: hall } }
- { id: attic, name: "Attic", exits: { down: { to: hall, door: hatch } } }
- { id: beach, name: "Beach", exits: { west: hall } }
`;
const items = `
- { id: lamp, name: "lamp", location: hall, light: true, switchable: true }
- { id: hatch, name: "hatch", openable: true, locked: true, key: key }
- { id: key, name: "key", location: hall }
- { id: coin, name: "coin", location: cellar }
- { id: note, name: "note", location: hall, text: "Hello.", listing: "A note is pinned up." }
- { id: tin, name: "tin", location: hall, container: true, openable: true, capacity: 1 }
- { id: jar, name: "jar", location: hall, container: true, openable: true, transparent: true }
- { id: sky, name: "sky", location: [hall, beach], scenery: true, description: "Grey." }
- { id: chair, name: "chair", location: hall, supporter: true, enterable: true, fixed: true }
- { id: cart, name: "cart", location: hall, container: true, vehicle: true, fixed: true }
- { id: coat, name: "coat", location: player, wearable: true, worn: true }
`;
const start = () => play({ rooms, items });

describe("exits", () => {
  test.each([
    ["west", "The sea."],
    ["east", "Under water."],
    ["down", "Not without a light."],
    ["south", "You can’t go that way."],
    ["up", "The hatch is locked."],
  ])("%s is refused with “%s”, and takes a turn", (line, answer) => {
    const game = start();
    expect(game.type(line)).toBe(answer);
    expect(game.report).toMatchObject({ room: "hall", turn: 1 });
  });

  test("open with their conditions, and a hidden one then shows", () => {
    const game = start();
    expect(game.type("exits")).toBe("Exits: down, chute, up, east.");
    expect(game.type("pray", "exits")).toContain("south");
    expect(game.type("east")).toMatch(/^You wade\.\nBeach/);
  });

  test.each([
    "chute",
    "go chute",
    "enter the chute",
    "go down the chute",
    "take chute",
  ])("“%s” takes an author's own word", (line) => {
    const game = start();
    game.type(line);
    expect(game.report.room).toBe("cellar");
  });

  test("can be examined by name or direction", () => {
    const game = start();
    expect([
      game.type("x ladder"),
      game.type("look up"),
      game.type("x west"),
    ]).toEqual(["Rusty.", "Rusty.", "The sea."]);
  });

  test("in leads through the only door", () => {
    const game = start();
    game.type("take key. up", "go in");
    expect(game.report.room).toBe("hall");
  });

  test("a door is on both sides, and is unlocked and opened on the way in one turn", () => {
    const game = start();
    expect(game.type("take key", "climb ladder")).toMatch(
      /^\(first unlocking the hatch with the key\)\n\(first opening the hatch\)\nAttic/,
    );
    expect(game.report.turn).toBe(2);
    expect(game.type("lock hatch")).toBe(
      "(first closing the hatch)\nYou lock the hatch with the key.",
    );
  });
});

describe("light", () => {
  test("in the dark only held things can be used, and light shows the room", () => {
    const game = start();
    expect(game.type("take lamp and note", "chute")).toContain("too dark");
    expect(game.type("take coin")).toBe("It is too dark to find any “coin”.");
    expect(game.type("read note")).toBe("It is too dark to read.");
    expect(game.type("use lamp")).toMatch(/Barrels\.\nYou can see a coin/);
    expect(game.type("turn it off")).toContain("darkness closes in");
  });

  test.each([
    ["tin", "hall"],
    ["jar", "cellar"],
  ])("a lamp shut in the %s leaves the player in the %s", (holder, room) => {
    const game = start();
    game.type(
      `light lamp. put it in ${holder}. close ${holder}. take ${holder}. down`,
    );
    expect(game.report.room).toBe(room);
  });
});

describe("things", () => {
  test("a room is visited once it has been described", () => {
    const game = start();
    expect([
      game.opening.includes("New."),
      game.type("look").includes("Old."),
    ]).toEqual([true, true]);
  });

  test("a listing lasts until the item is moved", () => {
    const game = start();
    expect(game.opening).toContain("A note is pinned up.");
    expect(game.type("take note. drop it", "look")).not.toContain("pinned");
  });

  test("containers have a capacity, hide their contents, and cannot hold themselves", () => {
    const game = start();
    expect(game.type("put key in tin")).toBe(
      "(first taking the key)\n(first opening the tin)\nYou put the key in the tin.",
    );
    expect(game.type("put lamp in tin")).toContain("no more room");
    expect(game.type("put tin in jar", "put jar in tin")).toContain(
      "inside itself",
    );
    expect(game.type("close tin", "x key")).toContain("can’t see");
  });

  test("scenery is in each of its rooms, unlisted and fixed", () => {
    const game = start();
    expect(game.opening).not.toContain("sky");
    expect([game.type("pray. east", "x sky"), game.type("take sky")]).toEqual([
      "Grey.",
      "The sky stays where it is.",
    ]);
  });

  test("what is worn comes off before it is dropped, and `all` leaves it on", () => {
    const game = start();
    expect(game.type("take key", "drop all")).toBe("Key: Dropped.");
    expect(game.type("drop coat")).toBe(
      "(first taking off the coat)\nDropped.",
    );
  });

  test("a seat is left behind and a vehicle comes along", () => {
    const game = start();
    expect(game.type("pray. sit on chair", "east")).toContain(
      "(first leaving the chair)",
    );
    game.type("west. take key. get in cart. drop key. east");
    expect(game.hud.scene.place).toBe("Beach (in the cart)");
    expect(game.type("get out", "look")).toContain("In the cart is a key.");
  });

  test("ids that are names in JavaScript are ordinary", () => {
    const game = play({
      game: "counters: { __proto__: { start: 2, label: P } }",
      rooms:
        "[{ id: hall, name: Hall, exits: { constructor: toString } }, { id: toString, name: Far }]",
      items:
        "{ id: __proto__, name: constructor, location: hall, reactions: { verb: valueOf, do: { setFlag: __proto__ } } }",
    });
    game.type("take constructor", "value of it", "go constructor");
    game.reload();
    expect(game.report).toMatchObject({
      room: "toString",
      inventory: ["__proto__"],
      flags: ["__proto__"],
    });
    expect(game.hud.counters[0].value).toBe(2);
  });
});

describe("effects on the world", () => {
  const after = (effects, condition) => {
    const reactions = `[{ verb: jump, do: ${effects} }, { verb: sing, when: ${condition}, say: Yes }]`;
    const game = play({
      rooms,
      items,
      npcs: "{ id: tom, name: Tom, location: beach }",
      game: `reactions: ${reactions}`,
    });
    return [game.type("sing") === "Yes", game.type("jump", "sing") === "Yes"];
  };

  test.each([
    ["{ giveItem: coin }", "{ hasItem: coin }"],
    [
      "[{ moveItem: { item: coin, to: tin } }, { giveItem: tin }]",
      "[{ hasItem: coin }, { carrying: { atLeast: 3, atMost: 3 } }]",
    ],
    ["{ removeItem: key }", "{ not: { present: key } }"],
    [
      "{ moveItem: { item: coin, to: here } }",
      "{ itemAt: { item: coin, place: hall } }",
    ],
    [
      "{ replaceItem: { item: coat, with: coin } }",
      "[{ hasItem: coin }, { not: { hasItem: coat } }]",
    ],
    [
      "{ setItem: { item: hatch, state: locked, value: false } }",
      "{ not: { itemIs: { item: hatch, state: locked } } }",
    ],
    [
      "[{ moveItem: { item: coin, to: tin } }, { replaceItem: { item: tin, with: jar } }]",
      "{ itemAt: { item: coin, place: jar } }",
    ],
    [
      "{ movePlayer: beach }",
      "[{ inRoom: beach }, { visited: beach }, { present: tom }]",
    ],
    ["{ moveNpc: { npc: tom, to: here } }", "{ present: tom }"],
  ])("%s makes %s true", (effects, condition) => {
    expect(after(effects, condition)).toEqual([false, true]);
  });

  test("taking away what the player sits in leaves them in the room", () => {
    const game = play({
      rooms,
      items,
      game: "reactions: { verb: jump, when: { playerIn: cart }, do: { removeItem: cart } }",
    });
    game.type("enter cart. jump");
    expect(game.hud.scene.place).toBe("Hall");
  });
});

test("a rule about a thing elsewhere sleeps until the player comes to it", () => {
  const game = play({
    rooms,
    items: `${items}- { id: shell, name: shell, location: beach }`,
  });
  const { rules } = game.game["core"];
  const agenda = new Agenda(rules.state, [[{ present: "shell" }]]);
  const answers = () =>
    agenda.takeDue().map((watch) => watch.check((when) => rules.holds(when)));
  expect(answers()).toEqual([false]);
  ["chute", "up", "pray"].forEach((line) => game.type(line));
  expect(answers()).toEqual([]);
  game.type("south");
  expect(answers()).toEqual([true]);
});
