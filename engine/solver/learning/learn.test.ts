import { expect, test } from "vitest";
import { packOf } from "../../game/test-game.ts";
import { Typist } from "../findings/typist.ts";
import { startOf } from "../model/model.ts";
import { slice } from "../model/slice.ts";
import { Prover } from "../prover.ts";
import { museum } from "../trials/stories/medium.ts";
import { learn } from "./learn.ts";

test("with too many cases it still finds a way to win, and proves nothing", () => {
  const pack = packOf(museum("do: { removeItem: vase }", 22));
  const { state } = new Typist(pack, 0).features.rules;
  const { model } = learn(pack, state.save(), { runs: 20_000 });
  expect(model.obstacle).toMatch(/too many cases of the command "take/u);
  const prover = new Prover(pack, slice(model));
  const start = startOf(prover.model);
  expect(prover.reach(start, prover.win)).toBeInstanceOf(Array);
  expect(prover.reach(start, prover.loss)).toBe("unknown");
});

test("it learns that a fixture can go, although no effect moves it", () => {
  const pack = packOf({
    items:
      "{ id: wall, name: sugar wall, location: hall, fixed: true, edible: true }",
    endings:
      "{ id: out, win: true, text: Out., when: { not: { present: wall } } }",
  });
  const { state } = new Typist(pack, 0).features.rules;
  const prover = new Prover(pack, slice(learn(pack, state.save()).model));
  const way = prover.reach(startOf(prover.model), prover.win);
  expect(way.map(({ move }) => move.command.act.verb)).toEqual(["eat"]);
});
