import type { Model, State } from "./model.ts";
import { branchOf, Builder, type Node, type Test } from "./program.ts";
import { tidyPlacesIn } from "./roles.ts";

export interface Coarse {
  readonly model: Model;
  /** Must stay hidden. */
  readonly guesses: readonly number[];
  readonly from: State;
  readonly prospects: readonly (readonly number[])[];
}

/**
 * The game in which all the places where a thing can be left are one, "lying
 * about", and each test guesses which is meant. It allows all that the real game does.
 */
export function coarsen(
  model: Model,
  from: State,
  prospects: readonly (readonly number[])[],
): Coarse {
  const builder = new Builder();
  const things = new Map(
    [...tidyPlacesIn(model)].map(([variable, tidy], index) => [
      variable,
      { tidy: [...tidy], guess: model.variables.length + index },
    ]),
  );
  const coarse = (variable: number, value: number): number => {
    const tidy = things.get(variable)?.tidy;
    return !tidy
      ? value
      : tidy.includes(value)
        ? tidy.indexOf(value)
        : tidy.length;
  };
  const convertTest = (test: Test): Node => {
    const thing = things.get(test.variable);
    const same = builder.retest(test, thing?.guess ?? test.variable, convert);
    return thing
      ? builder.test(
          test.variable,
          new Map(
            thing.tidy.map((value, index) => [
              index,
              convert(branchOf(test, value)),
            ]),
          ),
          same,
        )
      : same;
  };
  const made = new Map<Node, Node>();
  const convert = (node: Node): Node => {
    const result =
      made.get(node) ??
      (node.kind === "test"
        ? convertTest(node)
        : node.kind === "change"
          ? builder.change(
              node.writes.map(({ variable, value }) => ({
                variable,
                value: coarse(variable, value),
              })),
              convert(node.next),
            )
          : node);
    made.set(node, result);
    return result;
  };
  const variables = model.variables.map((known, variable) => {
    const tidy = things.get(variable)?.tidy;
    return tidy
      ? {
          ...known,
          values: [...tidy.map((value) => known.values[value]), "lying about"],
        }
      : known;
  });
  return {
    model: {
      variables: [
        ...variables,
        ...[...things.keys()].flatMap(
          (variable) => model.variables[variable] ?? [],
        ),
      ],
      moves: model.moves.map(({ command, program }) => ({
        command,
        program: convert(program),
      })),
      rechecks: [],
    },
    guesses: [...things.values()].map(({ guess }) => guess),
    from: from.map((value, variable) => coarse(variable, value)),
    prospects: [
      ...prospects.map((values, variable) => [
        ...new Set(values.map((value) => coarse(variable, value))),
      ]),
      ...[...things].map(([variable, { tidy }]) =>
        [...(model.variables[variable]?.values.keys() ?? [])].filter(
          (value) => !tidy.includes(value),
        ),
      ),
    ],
  };
}
