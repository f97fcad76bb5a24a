import { expect, test } from "vitest";
import { TestTown, townPack } from "../game/test-town.ts";
import { groupStatus } from "./group-status.ts";
import { remark } from "./remarks.ts";

const { game } = new TestTown(
  townPack({ behaviours: "{ id: worker, tree: rest }" }),
);
const { wording } = game.contest.nearest(0);
const fighting = (...foes) => foes.map((foe) => remark("fighting", { foe }));

test("all who fight share one sentence, the commonest foe first", () => {
  expect(
    groupStatus(fighting("Spearman", "Worker", "Library", "Worker"), wording),
  ).toBe("Attacking: Worker, Spearman, Library.");
});

test("different doings have a line each, with how many", () => {
  const group = [remark("moving"), ...fighting("Hall", "Hall")];
  expect(groupStatus(group, wording)).toBe(
    "Attacking: Hall. (2)\nOn the way. (1)",
  );
});
