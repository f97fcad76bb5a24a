import { Type, type TSchema } from "typebox";
import { List, Reference } from "../../rules/fields.ts";
import { buildingTasks } from "./building.ts";
import { fightingTasks } from "./fighting.ts";
import { forage } from "./foraging.ts";
import type { Leaf } from "./leaf.ts";
import { questions } from "./questions.ts";
import { scout } from "./scouting.ts";
import { Plan } from "./strategy.ts";
import { trainingTasks } from "./training.ts";

export const leaves: ReadonlyMap<string, Leaf> = new Map(
  Object.entries<Leaf>({
    ...questions,
    ...buildingTasks,
    ...trainingTasks,
    forage,
    scout,
    ...fightingTasks,
  }),
);

/** Every key that a `Plan` can have. */
export const planNodes: Readonly<Record<string, { schema: TSchema }>> = {
  steps: {
    schema: List(Plan, "Runs them in order, and fails as soon as one does."),
  },
  first: {
    schema: List(
      Plan,
      "Tries them in order, and succeeds as soon as one does.",
    ),
  },
  all: { schema: List(Plan, "Runs every one in order, and succeeds.") },
  not: {
    schema: Type.Unsafe({
      ...Plan,
      description: "Succeeds if that fails, and fails if it succeeds.",
    }),
  },
  use: { schema: Reference(["strategy"], "Runs another strategy's tree.") },
  ...Object.fromEntries(leaves),
};
