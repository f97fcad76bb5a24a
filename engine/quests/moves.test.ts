import fc from "fast-check";
import { expect, test } from "vitest";
import { packOf, TestGame } from "../game/test-game.ts";

const ids = Array.from({ length: 8 }, (_, index) => `q${index}`);

function questOf(id, index) {
  return {
    id,
    title: id,
    offered: index !== 0,
    autoStart: index === 0,
    requires: index === 7 ? ["q1"] : [],
    handIn: index % 2 === 1,
    failWhen: index % 3 === 0 ? [{ flag: "doom" }] : [],
    stages: [0, 1].slice(0, 1 + (index % 4 === 0)).map((stage) => ({
      objectives: [
        {
          id: "main",
          text: `Main ${stage}`,
          event: `e${(index + stage) % 3}`,
          count: 1 + (index % 3),
        },
        {
          id: "extra",
          text: `Extra ${stage}`,
          event: "e2",
          count: 2,
          optional: true,
        },
      ],
      onComplete: { addCounter: `${id}_${stage}` },
    })),
    onComplete: [{ addCounter: id }, { addXp: 10 }],
  };
}

const reactions = [
  ...[0, 1, 2].map((n) => ({
    verb: `e${n}`,
    do: { emit: { event: `e${n}`, amount: 1 + n } },
  })),
  { verb: "doom", do: { setFlag: "doom" } },
  { verb: "spare", do: { clearFlag: "doom" } },
  ...ids.map((id) => ({ verb: `wreck${id}`, do: { failQuest: id } })),
];

/** What one line can do, counting the moves that follow at once. */
const transitions = {
  accept: ["open>active", "open>ready", "open>done", "open>failed"],
  abandon: ["active>open", "ready>open"],
  "hand in": ["ready>done"],
  retry: ["failed>open", "failed>active"],
  track: [],
  world: ["active>ready", "active>done", "active>failed", "ready>failed"],
};

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(
      fc.constantFrom(
        "accept",
        "accept",
        "abandon",
        "hand in",
        "retry",
        "track",
      ),
      fc.constantFrom(...ids),
    ),
  },
  {
    weight: 4,
    arbitrary: fc.tuple(
      fc.constant("world"),
      fc.constantFrom("e0", "e1", "e2", "e0", "e1", "doom", "spare", "spare"),
    ),
  },
  {
    weight: 1,
    arbitrary: fc.tuple(
      fc.constant("world"),
      fc.constantFrom(...ids.map((id) => `wreck${id}`)),
    ),
  },
  {
    weight: 2,
    arbitrary: fc.tuple(fc.constantFrom("undo", "reload"), fc.constant("")),
  },
);

test.each(
  [1, 5, 50].flatMap((limit) => [
    [limit, false],
    [limit, true],
  ]),
)(
  "random play keeps the log's promises at limit %i, keeping progress: %s",
  (maxActive, keepProgressOnAbandon) => {
    const pack = packOf({
      game: `questLog: ${JSON.stringify({ maxActive, keepProgressOnAbandon })}\nreactions: ${JSON.stringify(reactions)}`,
      quests: JSON.stringify(ids.map(questOf)),
    });
    const seen = new Set();
    const property = fc.property(
      fc.array(step, { minLength: 60, maxLength: 60 }),
      (steps) => {
        const game = new TestGame(pack);
        const earlier = [];
        for (const [move, target] of steps) {
          const before = {
            snapshot: game.game.snapshot(),
            quests: game.report.quests,
          };
          if (move === "reload") {
            game.reload();
            expect(game.report.quests).toEqual(before.quests);
          } else if (move === "undo") {
            game.type("undo");
            expect(game.game.snapshot()).toEqual(
              earlier.pop() ?? before.snapshot,
            );
          } else {
            game.type(move === "world" ? target : `${move} ${target}`);
            if (game.history.at(-1).changes) {
              earlier.push(before.snapshot);
            }
            for (const id of ids.filter(
              (one) =>
                before.quests[one].state !== game.report.quests[one].state,
            )) {
              const transition = `${before.quests[id].state}>${game.report.quests[id].state}`;
              expect(
                move === "world" || id === target ? transitions[move] : [],
              ).toContain(transition);
              expect(transition !== "failed>active" || id === "q0").toBe(true);
              seen.add(transition);
            }
          }
          const { quests } = game.report;
          const paid = game.game.snapshot().state.counter ?? {};
          const inState = (...states) =>
            ids.filter((id) => states.includes(quests[id].state));
          expect(
            inState("active", "ready").filter((id) => id !== "q0").length,
          ).toBeLessThanOrEqual(maxActive);
          expect(
            ids
              .filter((id) => quests[id].tracked)
              .map((id) => quests[id].state),
          ).toEqual(inState("active").length > 0 ? ["active"] : []);
          expect(Object.values(paid).every((times) => times === 1)).toBe(true);
          expect(ids.filter((id) => paid[id])).toEqual(inState("done"));
          expect(
            ids.every(
              (id, index) =>
                quests[id].progress.main <= 1 + (index % 3) &&
                quests[id].progress.extra <= 2,
            ),
          ).toBe(true);
          expect(
            [...game.quests.values()]
              .map(({ id, state }) => [id, state])
              .sort(),
          ).toEqual(ids.map((id) => [id, quests[id].state]));
        }
      },
    );
    fc.assert(property, { seed: 3, numRuns: 40 });
    expect(seen.size).toBeGreaterThanOrEqual(8);
  },
);
