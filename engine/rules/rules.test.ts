import { describe, expect, test } from "vitest";
import { play } from "../game/test-game.ts";

const lever = `reactions:
  - { verb: pull, do: { setFlag: on } }
  - { verb: push, do: { clearFlag: on } }
`;

function turnsWith(word, files, lines) {
  const game = play({ game: lever, ...files });
  return lines
    .split(" ")
    .flatMap((line, index) =>
      game.type(line).includes(word) ? [index + 1] : [],
    );
}

describe("triggers", () => {
  const ticking = (keys) => ({
    triggers: `{ when: { flag: on }, say: Tick, ${keys} }`,
  });

  test.each([
    ["id: once", "pull z push pull", [1]],
    ["repeat: true", "pull z push pull", [1, 4]],
    ["everyTurn: true", "pull z help push z pull", [1, 2, 6]],
    ["delay: 2", "pull z z z", [3]],
    ["delay: 2", "pull z push pull z z", [6]],
    ["delay: 2", "pull help help z z", [5]],
    ["delay: 1, repeat: true", "pull z z push pull z", [2, 6]],
  ])("with %s, “%s” fires on lines %j", (keys, lines, expected) => {
    expect(turnsWith("Tick", ticking(keys), lines)).toEqual(expected);
  });

  test("are all tested before any runs, and what they change sets off others", () => {
    const game = play({
      game: lever,
      triggers: `
- { when: { flag: third }, say: Three }
- { when: { flag: on }, say: One, do: [{ clearFlag: on }, { setFlag: third }] }
- { when: { flag: on }, say: Two }`,
    });
    expect(game.type("pull")).toBe("One\nTwo\nThree");
  });

  test("run once before the first prompt", () => {
    expect(
      play({ triggers: "{ when: { inRoom: hall }, say: Early }" }).opening,
    ).toContain("Early");
  });

  test("a loop stops with a message that names it", () => {
    const game = play({
      game: lever,
      triggers: `
- { id: ping, repeat: true, when: { flag: on }, say: Ping, do: [{ clearFlag: on }, { setFlag: off }] }
- { id: pong, repeat: true, when: { flag: off }, do: [{ clearFlag: off }, { setFlag: on }] }`,
    });
    expect(game.type("pull")).toMatch(
      /keep setting each other off \(p[io]ng\)/,
    );
    expect(game.printed.length).toBeLessThan(15);
  });
});

describe("conditions and effects", () => {
  test("counters keep their bounds, show their label, and fill texts", () => {
    const game = play({
      game: `counters: { coins: { start: 3, min: 0, max: 5, label: Coins } }
reactions:
  - { verb: earn, do: [{ addCounter: { id: coins, amount: 9 } }, { addCounter: days }, { say: "{name}: {coins}, {days}, {other}" }] }
  - { verb: spend, when: { counter: { id: coins, atLeast: 5 } }, do: { addCounter: { id: coins, amount: -9 } } }`,
    });
    expect(game.type("spend", "earn")).toBe("Ada: 5, 1, {other}");
    game.type("spend");
    expect(game.hud.counters).toEqual([
      { id: "coins", label: "Coins", value: 0 },
    ]);
  });

  test("not, any, all and if combine", () => {
    const game = play({
      game: `${lever}  - verb: jump
    do: { if: { when: { any: [{ flag: x }, { all: [{ flag: on }, { not: { flag: x } }] }] }, then: { say: High }, else: { say: Low } } }`,
    });
    expect([game.type("jump"), game.type("pull", "jump")]).toEqual([
      "Low",
      "High",
    ]);
  });

  test("end stops the rest, and only commands about the game follow", () => {
    const game = play({
      game: "reactions: { verb: jump, do: [{ say: Up }, { end: fall }, { setFlag: late }] }",
      endings: '{ id: fall, title: "Down", text: "Ouch." }',
    });
    expect(game.type("jump. look")).toBe("Up\nDown\nOuch.");
    expect(game.report).toMatchObject({ ending: "fall", flags: [] });
    expect(game.type("look")).toContain("The story is over");
    game.type("undo");
    expect(game.report.ending).toBeNull();
  });

  test("experience leads through the levels", () => {
    const game = play({
      game: `levels: [{ xp: 0, title: Low }, { xp: 100, title: High }]
reactions: [{ verb: jump, when: { level: 2 }, say: Wow }, { verb: jump, do: { addXp: 60 } }]`,
    });
    expect(game.type("jump")).toBe("You gain 60 experience.");
    expect(game.hud.level).toEqual({
      number: 1,
      title: "Low",
      xp: 60,
      from: 0,
      next: 100,
    });
    expect(game.type("jump")).toContain("Level 2: High");
    expect(game.type("undo", "jump")).toContain("Level 2: High");
    expect(game.type("jump")).toBe("Wow");
  });

  test("chance follows the seed, the turn and the rule", () => {
    const triggers = ["A", "B"]
      .map(
        (word) => `- { everyTurn: true, when: { chance: 30 }, say: ${word}! }`,
      )
      .join("\n");
    const run = (seed) => {
      const game = play({ triggers }, { seed });
      return Array.from({ length: 1000 }, () => game.type("z"));
    };
    const turns = run(1);
    const share = (...words) =>
      turns.filter((text) => words.every((word) => text.includes(word)))
        .length / 1000;
    expect(share("A!")).toBeCloseTo(0.3, 1);
    expect(share("A!", "B!")).toBeCloseTo(0.09, 1);
    expect(run(1)).toEqual(turns);
    expect(run(2)).not.toEqual(turns);
  });
});

describe("text", () => {
  const spansOf = (text, playerName = "Ada") => {
    const game = play(
      { game: `reactions: { verb: jump, say: ${JSON.stringify(text)} }` },
      { playerName },
    );
    game.type("jump");
    return game.printed.slice(1).map(({ spans }) => spans);
  };

  test("has emphasis, strong text and paragraphs", () => {
    expect(spansOf("a *b* **c** ***d***\n\ne")).toEqual([
      [
        { text: "a " },
        { text: "b", emphasis: true },
        { text: " " },
        { text: "c", strong: true },
        { text: " " },
        { text: "d", emphasis: true, strong: true },
      ],
      [{ text: "e" }],
    ]);
  });

  test.each(["2 * 3 * 4", "<b>x</b> &amp;", "* * *", "{constructor} {} $&"])(
    "shows %s as typed",
    (text) => {
      expect(spansOf(text)).toEqual([[{ text }]]);
    },
  );

  test("never reads the player's name as markup", () => {
    expect(spansOf("Hi {name}", "*{name}* $&")).toEqual([
      [{ text: "Hi *{name}* $&" }],
    ]);
  });

  test("oneOf gives each of its texts", () => {
    const game = play({
      game: "reactions: { verb: jump, say: { oneOf: [A, B, C] } }",
    });
    expect(
      new Set(Array.from({ length: 40 }, () => game.type("jump"))),
    ).toEqual(new Set(["A", "B", "C"]));
  });
});
