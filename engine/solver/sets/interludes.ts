import type { Model } from "../model/model.ts";
import { Builder, done, refused, type Node } from "../model/program.ts";

export interface Interrupted extends Model {
  /** The programs that finish an interrupted move. Only these can run while the last variable is not at its first value. */
  readonly resumptions: readonly Node[];
}

/**
 * The same game with every move interrupted where a delay ticks. What a delay
 * sets off is then one move of its own, and not a part of each of the others.
 */
export function withInterludes(model: Model): Interrupted {
  const { variables } = model;
  const builder = new Builder();
  const pause = variables.length;
  const rests = new Map<Node, number>();
  const made = new Map<Node, Node>();
  const isDelay = (variable: number): boolean =>
    variables[variable]?.table === "trigger" &&
    variables[variable].values.length > 2;
  const convert = (node: Node): Node => {
    let result = made.get(node);
    if (!result && node.kind === "test") {
      const cases = new Map(
        [...node.cases].map(([value, child]) => [value, convert(child)]),
      );
      result = builder.test(node.variable, cases, convert(node.otherwise));
    } else if (!result && node.kind === "change") {
      const { writes, next } = node;
      const isTick =
        writes.length === 1 &&
        writes.every(
          ({ variable, value }) =>
            isDelay(variable) && Number(variables[variable]?.values[value]) > 0,
        );
      if (isTick && next !== done) {
        rests.set(next, rests.get(next) ?? rests.size + 1);
        result = builder.change(
          [...writes, { variable: pause, value: rests.get(next) ?? 0 }],
          done,
        );
      } else {
        result = builder.change(writes, convert(next));
      }
    }
    made.set(node, result ?? node);
    return result ?? node;
  };
  const only = (value: number, program: Node): Node =>
    builder.test(pause, new Map([[value, program]]), refused);
  const moves = model.moves.map(({ command, program }) => ({
    command,
    program: only(0, convert(program)),
  }));
  const resumptions: Node[] = [];
  // Converting one rest may add another.
  for (const [rest, value] of rests) {
    resumptions.push(
      only(
        value,
        builder.change([{ variable: pause, value: 0 }], convert(rest)),
      ),
    );
  }
  const values = [0, ...rests.values()];
  return {
    variables: [...variables, { table: "interlude", id: "", values }],
    moves,
    resumptions,
    rechecks: [],
  };
}
