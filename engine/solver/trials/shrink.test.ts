import { expect, test } from "vitest";
import { shrink } from "./shrink.ts";
import { filesOf } from "./written-pack.ts";

test("keeps only what the failure and the pack's checks need", () => {
  const cake = { id: "cake", name: "cake", edible: true };
  const files = filesOf({
    game: { id: "test", title: "Test", start: "hall" },
    rooms: [
      { id: "hall", name: "Hall", exits: { down: "pit" } },
      { id: "pit", name: "Pit", dark: true },
    ],
    items: [
      { id: "rope", name: "rope" },
      { ...cake, location: "pit" },
    ],
  });
  const { rooms, items } = shrink(files, (one) => one.items.includes("edible"));
  expect(JSON.parse(rooms)).toEqual([{ id: "hall", name: "Hall" }]);
  expect(JSON.parse(items)).toEqual([cake]);
});
