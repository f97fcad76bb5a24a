import { describe, expect, test } from "vitest";
import { play } from "../../game/test-game.ts";

const rooms =
  "[{ id: hall, name: Hall, exits: { n: yard } }, { id: yard, name: Yard, exits: { s: hall } }]";
const keeper = `
id: keeper
name: "old keeper"
location: hall
dialogue:
  - { when: { questIs: { quest: wood, state: ready } }, text: "Thanks.", do: { handInQuest: wood } }
  - id: hello
    text: "Cold night."
    choices:
      - { text: "Can I help?", once: true, next: task }
      - { text: "Who are you?", once: true, say: "Nobody.", next: hello }
      - { text: "About the log.", when: { hasItem: log }, say: "Good wood." }
      - { text: "Goodbye." }
  - id: task
    entry: false
    text: "I need wood."
    do: { offerQuest: wood }
    choices: [{ text: "Yes.", do: [{ setFlag: agreed }, { acceptQuest: wood }], say: "Splendid." }, { text: "No." }]
reactions:
  - { verb: ask, words: [storm, "bad weather"], say: "Worse to come." }
  - { verb: ask, words: log, say: "Oak." }
`;
const start = () =>
  play({
    game: "questLog: { maxActive: 1 }\nlevels: [{ xp: 0, title: A }, { xp: 5, title: B }]",
    rooms,
    items: "{ id: log, name: log, aliases: timber, location: hall }",
    npcs: keeper,
    quests: `
- { id: wood, title: Wood, handIn: keeper, objectives: { text: Get, event: "take:log" }, onComplete: { addXp: 5 } }
- { id: other, title: Other, offered: true, objectives: { text: Never, completion: { flag: never } } }`,
  });

describe("conversation", () => {
  test("offers the choices that hold, and each takes a turn", () => {
    const game = start();
    expect(game.type("talk to keeper")).toBe(
      "Cold night.\n1. Can I help?\n2. Who are you?\n3. Goodbye.",
    );
    expect(game.type("2")).toBe(
      "Nobody.\nCold night.\n1. Can I help?\n2. Goodbye.",
    );
    expect(game.type("7")).toBe("Pick a number from 1 to 2.");
    game.submit({ type: "choose", number: 2 });
    expect([game.hud.choices, game.report.turn]).toEqual([[], 3]);
  });

  test.each(["can I help?", "say can i help", "the first one", "one"])(
    "“%s” picks a choice",
    (line) => {
      expect(start().type("talk", line)).toContain("I need wood.");
    },
  );

  test("leads through a quest, and undo takes log, reward and conversation back", () => {
    const game = start();
    expect(game.type("talk to keeper", "1", "yes")).toContain(
      "Quest accepted: Wood",
    );
    expect(game.type("take log. n", "hand wood in to the keeper")).toContain(
      "who is not here",
    );
    expect(game.type("s", "talk to him")).toMatch(
      /^Thanks\.\nQuest complete: Wood\n.*\nLevel 2: B$/,
    );
    game.type("undo");
    expect([game.report.quests.wood.state, game.hud.level.xp]).toEqual([
      "ready",
      0,
    ]);
    game.type("undo", "undo", "undo");
    expect([game.report.quests.wood.state, game.hud.choices]).toEqual([
      "open",
      ["Yes.", "No."],
    ]);
  });

  test("with a full log the yes is taken back whole, and the player can come back", () => {
    const game = start();
    expect(game.type("accept other", "talk to keeper", "1", "1")).toMatch(
      /^Your quest log is full/,
    );
    expect(game.report.flags).toEqual([]);
    game.type("abandon other", "1");
    expect(game.report).toMatchObject({
      flags: ["agreed"],
      quests: { wood: { state: "active" } },
    });
  });

  test.each([
    ["yes", "In."],
    ["nope", "Out."],
  ])("“%s” finds its choice in other words", (line, answer) => {
    const choices =
      '[{ text: "Not just now.", say: Out. }, { text: "I’ll do it.", say: In. }]';
    expect(
      play({
        npcs: `{ id: tom, name: Tom, location: hall, dialogue: { text: Well, choices: ${choices} } }`,
      }).type("talk", line),
    ).toBe(answer);
  });

  test("its choices come back after a load, and end when the player leaves", () => {
    const game = start();
    game.type("talk to keeper", "1");
    game.reload();
    expect(game.hud.choices).toEqual(["Yes.", "No."]);
    game.type("n", "s");
    expect(game.hud.choices).toEqual([]);
  });

  test.each([
    ["ask keeper about the storms", "Worse to come."],
    ["ask him about this bad wether", "Worse to come."],
    ["ask about storm", "(the old keeper)\nWorse to come."],
    ["talk to keeper about timber", "Oak."],
    ["show log to keeper", "Oak."],
    [
      "ask keeper about bad feather",
      "The old keeper has nothing to say about that.",
    ],
    [
      "ask keeper about cheese",
      "The old keeper has nothing to say about that.",
    ],
  ])("“%s” gets “%s”", (line, answer) => {
    expect(start().type(line)).toBe(answer);
  });

  test("a gift that nothing wants stays with the player", () => {
    const game = start();
    expect(game.type("give log to keeper")).toContain("so you keep it");
    expect(game.report.inventory).toEqual(["log"]);
  });
});

describe("people", () => {
  test("walk their route a room a turn, and wait while they talk", () => {
    const game = play({
      rooms,
      npcs: "{ id: tom, name: Tom, route: [hall, yard], dialogue: { text: Hi, choices: [Bye] } }",
    });
    expect([game.type("z"), game.type("z")]).toEqual([
      "Time passes.\nTom goes north.",
      "Time passes.\nTom comes in.",
    ]);
    expect(game.type("talk to tom", "x tom")).not.toContain("goes");
    expect(game.type("1")).toBe("Tom goes north.");
  });

  test("follow while their conditions hold, and keep what they carry", () => {
    const game = play({
      rooms,
      items: "{ id: bone, name: bone, location: dog }",
      npcs: "{ id: dog, name: dog, location: hall, follows: { flag: heel }, reactions: { verb: follow, ordered: true, do: { setFlag: heel } } }",
    });
    expect(game.type("n")).not.toContain("dog");
    expect(game.type("s", "dog, sit")).toBe(
      "The dog shows no sign of doing that.",
    );
    expect(game.type("tell the dog to follow me", "n")).toContain(
      "The dog follows you.",
    );
    expect(game.type("x dog")).toBe("The dog has a bone.");
    expect(game.type("take bone")).toContain("not letting go");
  });
});
