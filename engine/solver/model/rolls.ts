import type { Model } from "./model.ts";
import { branchOf, Builder, type Node } from "./program.ts";

/**
 * Rewrites programs so that no way through one tests a roll twice. Each test of
 * a roll is then a free choice, and nothing has to remember how it went.
 */
export class Rolls {
  private readonly builder = new Builder();
  private readonly rewritten = new Map<Node, Node>();
  /** By roll and value. */
  private readonly decided = new Map<string, Map<Node, Node>>();

  constructor(private readonly model: Pick<Model, "variables">) {}

  /** The values that a variable can be rolled to. Undefined if it is no roll. */
  facesOf(variable: number): number[] | undefined {
    const { luck, values = [] } = this.model.variables[variable] ?? {};
    return luck && [...values.keys()];
  }

  testedOnce(node: Node): Node {
    let result = this.rewritten.get(node);
    if (!result) {
      const faces = node.kind === "test" && this.facesOf(node.variable);
      result = faces
        ? this.builder.test(
            node.variable,
            new Map(
              faces.map((face) => [
                face,
                this.given(
                  this.testedOnce(branchOf(node, face)),
                  node.variable,
                  face,
                ),
              ]),
            ),
          )
        : this.rebuild(node, (child) => this.testedOnce(child));
      this.rewritten.set(node, result);
    }
    return result;
  }

  /** What is left of a program once a roll has been made. */
  given(program: Node, roll: number, face: number): Node {
    const key = `${roll} ${face}`;
    const known = this.decided.get(key) ?? new Map<Node, Node>();
    this.decided.set(key, known);
    const convert = (node: Node): Node => {
      const result =
        known.get(node) ??
        (node.kind === "test" && node.variable === roll
          ? convert(branchOf(node, face))
          : this.rebuild(node, convert));
      known.set(node, result);
      return result;
    };
    return convert(program);
  }

  private rebuild(node: Node, convert: (child: Node) => Node): Node {
    if (node.kind === "change") {
      return this.builder.change(node.writes, convert(node.next));
    }
    return node.kind === "test"
      ? this.builder.retest(node, node.variable, convert)
      : node;
  }
}
