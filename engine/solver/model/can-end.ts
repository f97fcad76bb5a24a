import { withFacts, type Model, type State } from "./model.ts";
import { branchOf, type Node } from "./program.ts";

/** Whether something must hold for some values of the hidden variables, or for every one. */
export type Hidden = "some" | "every";

/** Whether a program can end in a state that fits. Chance falls as is wished. */
export function canEnd(
  model: Model,
  hidden: Hidden,
  node: Node,
  state: State,
  fits: (state: State) => boolean,
  drawn: ReadonlyMap<number, number> = new Map(),
): boolean {
  if (node.kind === "change") {
    const after = withFacts(state, node.writes);
    return canEnd(model, hidden, node.next, after, fits, drawn);
  }
  if (node.kind !== "test") {
    return node.kind !== "refused" && fits(state);
  }
  const { variable } = node;
  const { luck, isHidden, values = [] } = model.variables[variable] ?? {};
  const known = luck ? drawn.get(variable) : state[variable];
  if (known !== undefined) {
    return canEnd(model, hidden, branchOf(node, known), state, fits, drawn);
  }
  const ways = new Map(
    values.map((_, value) => [branchOf(node, value), value] as const),
  );
  return [...ways][isHidden ? hidden : "some"](([way, value]) =>
    canEnd(
      model,
      hidden,
      way,
      state,
      fits,
      new Map(drawn).set(variable, value),
    ),
  );
}
