import { expect, test } from "vitest";
import { Budget } from "../model/budget.ts";
import { startOf } from "../model/model.ts";
import { Builder, done } from "../model/program.ts";
import { Space } from "./space.ts";

const builder = new Builder();
const flag = { table: "flag", id: "", values: [false, true] };
const roll = { ...flag, table: "luck", luck: { isAfterTurn: true } };

/** Sets a flag if a roll is lucky, and goes on either way. */
const lucky = (die, variable, next) =>
  builder.test(
    die,
    new Map([[1, builder.change([{ variable, value: 1 }], next)]]),
    next,
  );

/** Whether the flags can come to stand so, in a game of one move. The rolls follow the ending and the flags. */
function reaches(flags, rolls, program) {
  const variables = [
    { table: "ending", id: "", values: [null] },
    ...flags.map(() => flag),
    ...Array(rolls).fill(roll),
  ];
  const command = { kind: "scenario", step: "play", scenario: "" };
  const model = { variables, moves: [{ command, program }], rechecks: [] };
  const space = new Space(
    model,
    new Set(variables.keys()),
    variables.map(() => [0, 1]),
    new Budget(200_000),
  );
  const reachable = space.reachableFrom(startOf(model));
  return space.levels.has(reachable, Uint16Array.of(0, ...flags));
}

test("a roll that a move tests twice goes one way", () => {
  const program = lucky(3, 1, lucky(3, 2, done));
  expect(reaches([1, 1], 1, program)).toBe(true);
  expect(reaches([1, 0], 1, program)).toBe(false);
  expect(reaches([0, 1], 1, program)).toBe(false);
});

test("the rolls of one move add up and do not multiply", () => {
  const flags = Array.from({ length: 24 }, (_, index) => index % 2);
  const program = flags.reduce(
    (next, _, index) => lucky(25 + index, 1 + index, next),
    done,
  );
  expect(reaches(flags, 24, program)).toBe(true);
});
