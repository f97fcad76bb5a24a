import { Type, type TProperties } from "typebox";
import { List, Mapping, Reference } from "../../rules/fields.ts";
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

const nodes: TProperties = {
  steps: List(Plan, "Runs them in order, and fails as soon as one does."),
  first: List(Plan, "Tries them in order, and succeeds as soon as one does."),
  all: List(Plan, "Runs every one in order, and succeeds."),
  not: Type.Unsafe({
    ...Plan,
    description: "Succeeds if that fails, and fails if it succeeds.",
  }),
  use: Reference(["strategy"], "Runs another strategy's tree."),
  ...Object.fromEntries(
    [...leaves].map(([name, { schema }]) => [name, schema]),
  ),
};

/** What `Plan` fields point to. */
export const planSchema = Mapping(
  Object.fromEntries(
    Object.entries(nodes).map(([name, schema]) => [
      name,
      Type.Optional(schema),
    ]),
  ),
  { choosesBy: "node" },
);
