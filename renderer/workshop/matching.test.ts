import { expect, test } from "vitest";
import { matching } from "./matching.ts";

const things = [
  { id: "oil", name: "Lamp oil" },
  { id: "lamp_lit" },
  { id: "rope", name: "rope" },
  { id: "lamp", name: "lantern" },
];

test("ids and names match in any case, and an exact id comes first", () => {
  expect(matching(things, " LAMP ").map(({ id }) => id)).toEqual([
    "lamp",
    "oil",
    "lamp_lit",
  ]);
});

test("a blank filter keeps everything", () => {
  expect(matching(things, " ")).toEqual(things);
});
