import { Optional, Type } from "typebox";
import { List, Mapping, Reference } from "../../rules/fields.ts";
import { Tree } from "../schema.ts";
import { tradingTasks } from "../trade/carting.ts";
import { findingTasks } from "./finding.ts";
import { fleeing } from "./fleeing.ts";
import type { Task } from "./task.ts";
import { workingTasks } from "./working.ts";

export const tasks: ReadonlyMap<string, Task> = new Map(
  Object.entries({
    ...findingTasks,
    ...workingTasks,
    flee: fleeing,
    ...tradingTasks,
  }),
);

/** What `Tree` fields point to. */
export const nodeSchema = Mapping(
  {
    do: Optional(Type.Enum([...tasks.keys()], { description: "Runs a task." })),
    steps: Optional(
      List(Tree, "Runs them in order, and fails as soon as one does."),
    ),
    first: Optional(
      List(Tree, "Tries them in order, and succeeds as soon as one does."),
    ),
    not: Optional(
      Type.Unsafe({
        ...Tree,
        description: "Succeeds if that fails, and fails if it succeeds.",
      }),
    ),
    use: Optional(Reference(["behaviour"], "Runs another behaviour's tree.")),
  },
  { shorthand: "do", choosesBy: "node" },
);
