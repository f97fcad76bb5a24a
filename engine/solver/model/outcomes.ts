import { withFacts, type Model, type State } from "./model.ts";
import { branchOf, type Node } from "./program.ts";

type Fits = (state: State) => boolean;

/** Whether a program can end in a state that fits. Chance falls as is wished, and hidden values stand as `hidden` says. */
function ends(
  model: Model,
  hidden: "some" | "every",
  node: Node,
  state: State,
  fits: Fits,
  drawn: ReadonlyMap<number, number> = new Map(),
): boolean {
  if (node.kind === "change") {
    const after = withFacts(state, node.writes);
    return ends(model, hidden, node.next, after, fits, drawn);
  }
  if (node.kind !== "test") {
    return node.kind !== "refused" && fits(state);
  }
  const { variable } = node;
  const { luck, isHidden, values = [] } = model.variables[variable] ?? {};
  const known = luck ? drawn.get(variable) : state[variable];
  if (known !== undefined) {
    return ends(model, hidden, branchOf(node, known), state, fits, drawn);
  }
  const ways = new Map(
    values.map((_, value) => [branchOf(node, value), value] as const),
  );
  return [...ways][isHidden ? hidden : "some"](([way, value]) =>
    ends(model, hidden, way, state, fits, new Map(drawn).set(variable, value)),
  );
}

/** With the hidden variables as is wished. */
export function someOutcome(
  model: Model,
  program: Node,
  state: State,
  fits: Fits,
): boolean {
  return ends(model, "some", program, state, fits);
}

/** However the hidden variables stand. */
export function everyOutcome(
  model: Model,
  program: Node,
  state: State,
  fits: Fits,
): boolean {
  return ends(model, "every", program, state, fits);
}
