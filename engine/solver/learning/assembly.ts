import { endingVariable } from "../model/model.ts";
import {
  Builder,
  commonest,
  done,
  refused,
  type Node,
} from "../model/program.ts";
import type { Lesson, Slot, Write } from "./draft.ts";
import { Fork } from "./fork.ts";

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
      if (next instanceof Fork) {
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

  private test({ split, slots }: Fork, nodeAt: (slot: Slot) => Node): Node {
    const { cell, question, ways } = split;
    const nodes = slots.map(nodeAt);
    const [first = refused] = nodes;
    if (nodes.every((node) => node === first)) {
      return first;
    }
    const branches = new Map<number, Node>();
    if (question.equals) {
      const yes = ways[0]?.answer === true ? 0 : 1;
      branches.set(
        cell.positionOf(question.equals.value),
        nodes[yes] ?? refused,
      );
      return this.builder.test(cell.index, branches, nodes[1 - yes]);
    }
    const otherwise = commonest(nodes, (at) => ways[at]?.positions.length ?? 0);
    nodes.forEach((node, at) => {
      if (node !== otherwise) {
        ways[at]?.positions.forEach((position) => branches.set(position, node));
      }
    });
    return this.builder.test(cell.index, branches, otherwise);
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
