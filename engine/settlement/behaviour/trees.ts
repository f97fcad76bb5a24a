import { none } from "../columns.ts";
import { claim, noJob } from "../economy/claims.ts";
import type { Node, SettlementContent } from "../schema.ts";
import type { Settlement } from "../settlement.ts";
import { reasons } from "../units.ts";
import type { Task } from "./task.ts";
import { tasks } from "./tasks.ts";

/** A task, with the leaf that follows its success and its failure; `none` where the tree is over. */
interface Leaf {
  readonly task: Task;
  readonly onSuccess: number;
  readonly onFailure: number;
}

const resting: Node = { do: "rest" };

/**
 * Behaviour trees, flattened into tables of jumps between their leaves. A
 * running tree's whole state is then one number, which saves and loads as such.
 */
export class Trees {
  /** By kind of unit. */
  private readonly leaves: readonly (readonly Leaf[])[];
  private readonly trees: ReadonlyMap<string, Node>;

  constructor({ units, behaviours }: SettlementContent) {
    this.trees = new Map(behaviours.map(({ id, tree }) => [id, tree]));
    this.leaves = units.map(({ behaviour = "" }) => {
      const backwards: Leaf[] = [];
      this.flatten(this.trees.get(behaviour) ?? resting, none, none, backwards);
      const forwards = (leaf: number): number =>
        leaf === none ? none : backwards.length - 1 - leaf;
      return backwards.toReversed().map(({ task, onSuccess, onFailure }) => ({
        task,
        onSuccess: forwards(onSuccess),
        onFailure: forwards(onFailure),
      }));
    });
  }

  taskOf({ units: { columns } }: Settlement, unit: number): Task | undefined {
    return this.leaves[columns.kind.get(unit)]?.[columns.task.get(unit)]?.task;
  }

  hasTask(
    { units: { columns } }: Settlement,
    unit: number,
    task: Task,
  ): boolean {
    return (
      this.leaves[columns.kind.get(unit)]?.some((leaf) => leaf.task === task) ??
      false
    );
  }

  /** Runs a unit's tree until a task takes time, or the tree is over. It starts again on the next tick. */
  run(settlement: Settlement, unit: number): void {
    const { kind, task, stage, reason } = settlement.units.columns;
    const leaves = this.leaves[kind.get(unit)] ?? [];
    if (task.get(unit) === 0 && stage.get(unit) === 0) {
      reason.set(unit, reasons.working);
    }
    for (
      let leaf = leaves[task.get(unit)];
      leaf;
      leaf = leaves[task.get(unit)]
    ) {
      const outcome = leaf.task.run(settlement, unit);
      if (outcome === "running") {
        return;
      }
      stage.set(unit, 0);
      task.set(unit, outcome ? leaf.onSuccess : leaf.onFailure);
    }
    task.set(unit, 0);
    claim(settlement, unit, noJob);
  }

  /** Adds a node's leaves from the last to the first, and returns the one that it begins with. */
  private flatten(
    node: Node,
    onSuccess: number,
    onFailure: number,
    leaves: Leaf[],
  ): number {
    const task = tasks.get(node.do ?? "");
    if (task) {
      return leaves.push({ task, onSuccess, onFailure }) - 1;
    }
    if (node.steps) {
      return node.steps.reduceRight(
        (next, step) => this.flatten(step, next, onFailure, leaves),
        onSuccess,
      );
    }
    if (node.first) {
      return node.first.reduceRight(
        (next, option) => this.flatten(option, onSuccess, next, leaves),
        onFailure,
      );
    }
    return node.not
      ? this.flatten(node.not, onFailure, onSuccess, leaves)
      : this.flatten(
          this.trees.get(node.use ?? "") ?? resting,
          onSuccess,
          onFailure,
          leaves,
        );
  }
}
