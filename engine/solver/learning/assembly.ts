import { endingVariable } from "../model/model.ts";
import { Builder, done, refused, type Node } from "../model/program.ts";
import { allows } from "./cell.ts";
import type { Fork, Lesson, Slot, Write } from "./draft.ts";

/** Turns lessons into programs, each part going on into the next. */
export class Assembly {
  private readonly builder = new Builder();

  /** `then` gives what follows a lesson's writes, unless these end the game. */
  of({ root }: Lesson, then: (writes: readonly Write[]) => Node): Node {
    const junctions = new Map<Slot, Node>();
    const nodeAt = ({ next }: Slot): Node => {
      if (!next) {
        return refused;
      }
      if ("byAnswer" in next) {
        return this.test(next, nodeAt);
      }
      if ("writes" in next) {
        return next.writes ? this.change(next.writes, then) : refused;
      }
      const node = junctions.get(next) ?? nodeAt(next);
      junctions.set(next, node);
      return node;
    };
    return nodeAt(root);
  }

  private test(
    { cell, question, known, byAnswer }: Fork,
    nodeAt: (slot: Slot) => Node,
  ): Node {
    const nodes = new Map<unknown, Node>();
    let only: Node | null | undefined;
    for (const [answer, slot] of byAnswer) {
      const node = nodeAt(slot);
      nodes.set(answer, node);
      only = only === undefined || only === node ? node : null;
    }
    if (only) {
      return only;
    }
    const branches = new Map<number, Node>();
    if (question.equals) {
      const position = cell.positionOf(question.equals.value);
      branches.set(position, nodes.get(true) ?? refused);
    } else {
      cell.values.forEach((value, position) => {
        const node = allows(known, value) && nodes.get(question.look(value));
        if (node) {
          branches.set(position, node);
        }
      });
    }
    const others = question.equals && nodes.get(false);
    return this.builder.test(cell.index, branches, others);
  }

  private change(
    writes: readonly Write[],
    then: (writes: readonly Write[]) => Node,
  ): Node {
    const facts = writes
      .filter(({ cell }) => cell.values.length > 1)
      .map(({ cell, position }) => ({ variable: cell.index, value: position }))
      .sort((first, second) => first.variable - second.variable);
    const isOver = facts[0]?.variable === endingVariable;
    return this.builder.change(facts, isOver ? done : then(writes));
  }
}
