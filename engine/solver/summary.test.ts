import { expect, test } from "vitest";
import { questFindings } from "./summary.ts";

test.each([
  [true, /A skirmish may finish it/],
  [false, /^unknown$/],
])("a quest left open says why (complete: %s)", (complete, why) => {
  const quests = {
    a: { finishable: true },
    b: { finishable: null },
    c: { finishable: false },
  };
  expect(questFindings({ complete, quests })).toEqual([
    { id: "b", text: expect.stringMatching(why), isFault: false },
    { id: "c", text: "can never be finished", isFault: true },
  ]);
});
