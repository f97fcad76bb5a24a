import { expect, test } from "vitest";
import { play } from "../game/test-game.ts";
import { kitchen } from "../story/parser/test-kitchen.ts";

function start(...steps) {
  const lessons = steps.map(
    (step, index) =>
      `{ instruction: "Do ${index}.", confirm: "Good ${index}.", hint: "Hint ${index}.", ${step} }`,
  );
  const tutorial = `{ intro: "Intro.", closingTips: "Tips.", steps: [${lessons.join(", ")}] }`;
  return play(
    { ...kitchen, game: 'welcome: "Welcome, {name}."', tutorial },
    { tutorial: true },
  );
}

test("opens with banner, welcome, room, intro and the first instruction", () => {
  expect(start("expect: look").opening).toMatch(
    /^Test\nWelcome, Ada\.\nKitchen\n[^]*\nIntro\.\nDo 0\.$/,
  );
});

test("a synonym meets a step in a real turn, and the last prints the tips", () => {
  const game = start("expect: get, minArgs: 1", "expect: inventory");
  expect(game.type("pick up lamp")).toBe("Taken.\nGood 0.\nDo 1.");
  expect(game.report).toMatchObject({
    turn: 1,
    tutorialStep: 1,
    inventory: ["lamp"],
  });
  expect(game.type("i")).toMatch(/Good 1\.\nTips\.$/);
  expect(game.report.tutorialStep).toBeNull();
});

test("a refused action meets a step, and a question back does not", () => {
  const game = start("expect: take, minArgs: 1");
  expect(game.type("take")).toBe("What do you want to take?");
  expect(game.report.tutorialStep).toBe(0);
  expect(game.type("take table")).toContain("Good 0.");
});

test("minArgs counts the objects named", () => {
  const game = start("expect: use, minArgs: 2");
  expect(game.type("use lamp")).toContain("Hint 0.");
  expect(game.type("use key on chest")).toContain("Good 0.");
});

test("the two kinds of move are told apart, and must change the room", () => {
  const game = start("expect: go_direction", "expect: go_to_room");
  expect(game.type("west")).toContain("Hint 0.");
  expect(game.type("north")).toContain("Good 0.");
  expect(game.type("south")).toContain("Hint 1.");
  expect(game.type("go to kitchen")).toContain("Hint 1.");
  expect(game.type("go garden")).toContain("Good 1.");
});

test("other commands get the hint, and nonsense does not", () => {
  const game = start("expect: look");
  expect(game.type("wait")).toBe("Time passes.\nHint 0.");
  expect(game.type("xqzzy")).not.toContain("Hint");
});

test("skip takes no turn, and afterwards is an unknown word", () => {
  const game = start("expect: look");
  expect(game.type("skip")).toBe("Tutorial skipped.");
  expect(game.report).toMatchObject({ turn: 0, tutorialStep: null });
  expect(game.type("skip")).toContain("don’t know the verb “skip”");
  expect(game.reply.understood).toBe(false);
});

test("a loaded game has no tutorial", () => {
  const game = start("expect: look");
  game.reload();
  expect(game.hud.tutorial).toBeNull();
});
