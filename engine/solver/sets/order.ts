import { endingVariable, type Model } from "../model/model.ts";
import {
  childrenOf,
  done,
  firstNodesOf,
  nodesUnder,
  variablesOf,
  type Node,
} from "../model/program.ts";
import { gatesIn, lidsIn, placeOfPlayer, waitingIn } from "../model/roles.ts";

const fewGates = 30;

/** For each change, its variables and those of the tests that lead straight to it. */
function neighbourhoods(
  { moves }: Model,
  kept: ReadonlySet<number>,
): number[][] {
  const found = new Map<string, number[]>();
  const seen = new Set<Node>();
  const visit = (node: Node, tested: readonly number[]): void => {
    if (seen.has(node)) {
      return;
    }
    seen.add(node);
    const variables = [...new Set([...tested, ...variablesOf(node)])].filter(
      (one) => kept.has(one),
    );
    if (node.kind === "change") {
      found.set(variables.toSorted().join(), variables);
    }
    for (const child of childrenOf(node)) {
      visit(child, node.kind === "test" ? variables : []);
    }
  };
  for (const { program } of moves) {
    visit(program, []);
  }
  return [...found.values()];
}

/**
 * The variables in the order of their levels, from the top. Those that nearly
 * every move concerns go to the bottom, and those that belong together stay together.
 */
export function orderOf(
  model: Model,
  variables: ReadonlySet<number>,
): number[] {
  const groups = neighbourhoods(model, variables);
  const groupsOf = new Map(
    [...variables].map((variable): [number, number[][]] => [variable, []]),
  );
  for (const group of groups) {
    for (const variable of group) {
      groupsOf.get(variable)?.push(group);
    }
  }
  const uses = new Map<number, number>();
  for (const { program } of model.moves) {
    for (const variable of new Set(
      [...firstNodesOf(program)].flatMap(variablesOf),
    )) {
      uses.set(variable, (uses.get(variable) ?? 0) + 1);
    }
  }
  const share = (variable: number): number =>
    (uses.get(variable) ?? 0) / model.moves.length;
  const player = placeOfPlayer(model);
  const waiting = [...nodesUnder([waitingIn(model)?.program ?? done])];
  const ticking = new Set(
    waiting.flatMap((node) =>
      node.kind === "change" ? variablesOf(node) : [],
    ),
  );
  const isClock = (variable: number): boolean => {
    const { table, values = [] } = model.variables[variable] ?? {};
    return ticking.has(variable) && table !== "quest" && values.length > 2;
  };
  const all = [...variables].filter((variable) => variable !== endingVariable);
  const gates = gatesIn(model);
  const lids = lidsIn(model);
  const isPlace = (variable: number): boolean =>
    model.variables[variable]?.table === "place";
  // With many gates, each must stay beside its key, or their combinations would multiply.
  const lowGates = all.filter((variable) => gates.has(variable));
  const few = lowGates.length > fewGates ? [] : lowGates;
  const order = [
    ...new Set([
      ...all.filter(isClock),
      ...few.filter((gate) => !isPlace(gate) && !lids.has(gate)),
      ...all.filter((variable) => variable === player),
      // Which container a move asks about depends on where a thing is, so the places go above.
      ...all.filter((variable) => lids.has(variable)),
      ...few.toSorted((one, other) => share(other) - share(one)),
    ]),
  ];
  const pulls = new Map(
    all.filter((one) => !order.includes(one)).map((one) => [one, 0]),
  );
  const urge = ([variable, pull]: [number, number]): number =>
    pull + share(variable);
  while (pulls.size > 0) {
    const [next] = [...pulls].reduce((one, other) =>
      urge(other) > urge(one) ? other : one,
    );
    order.push(next);
    pulls.delete(next);
    const shared = new Map<number, number>();
    for (const variable of (groupsOf.get(next) ?? []).flat()) {
      shared.set(variable, (shared.get(variable) ?? 0) + 1);
    }
    for (const [variable, pull] of pulls) {
      const likeness =
        (shared.get(variable) ?? 0) / (groupsOf.get(variable)?.length || 1);
      pulls.set(variable, pull * 0.7 + likeness);
    }
  }
  return order.reverse();
}
