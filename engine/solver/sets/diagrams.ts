import { addToGroup } from "../../rules/groups.ts";
import type { Budget } from "../model/budget.ts";
import { Memo } from "./memo.ts";

/**
 * A set of changes of state, as a decision diagram with one level for each
 * variable. An edge takes its level's variable from one value to another; a
 * level that is skipped may have any value, and keeps it. A set of states is
 * the set of changes that leave each of them as it is.
 */
export interface Diagram {
  readonly id: number;
  readonly level: number;
  /** `from * size + to`, ascending. */
  readonly labels: readonly number[];
  readonly children: readonly Diagram[];
}

export const empty: Diagram = {
  id: 0,
  level: Infinity,
  labels: [],
  children: [],
};
export const full: Diagram = {
  id: 1,
  level: Infinity,
  labels: [],
  children: [],
};

export type Edges = Pick<Diagram, "labels" | "children">;

/** Budgets are in edges. Remembering a result counts as so many, so that they limit memory too. */
const costOfMemory = 10;

/** Whether the diagram's edges begin with these, less those that lead to `empty`. */
function hasEdges(
  diagram: Diagram,
  labels: readonly number[],
  children: readonly Diagram[],
): boolean {
  let own = 0;
  for (let index = 0; index < children.length; index++) {
    if (children[index] !== empty) {
      if (
        diagram.children[own] !== children[index] ||
        diagram.labels[own] !== labels[index]
      ) {
        return false;
      }
      own++;
    }
  }
  return true;
}

/** Makes diagrams, each once, and reckons with them. */
export class Diagrams {
  private count = 2;
  private readonly unique = new Map<number, Diagram[]>();
  private readonly identities: readonly (readonly number[])[];
  /** For each level, `empty` for every value. Copying one is quicker than filling an array. */
  private readonly blanks: readonly (readonly Diagram[])[];
  private readonly unions = new Memo<Diagram>();
  private readonly intersections = new Memo<Diagram>();
  private readonly differences = new Memo<Diagram>();
  private readonly compositions = new Memo<Diagram>();
  private readonly images = new Memo<Diagram>();
  private readonly inverses = new Map<Diagram, Diagram>();

  /** How many values each level has, from the top. */
  constructor(
    readonly sizes: readonly number[],
    readonly budget: Budget,
  ) {
    this.identities = sizes.map((size) =>
      Array.from({ length: size }, (_, value) => value * (size + 1)),
    );
    this.blanks = this.identities.map((labels) => labels.map(() => empty));
  }

  sizeOf(level: number): number {
    return this.sizes[level] ?? 0;
  }

  /** Its edges at a level that it is at or skips. */
  edgesOf(diagram: Diagram, level: number): Edges {
    if (diagram.level === level || diagram === empty) {
      return diagram;
    }
    const labels = this.identities[level] ?? [];
    return { labels, children: labels.map(() => diagram) };
  }

  /** A set's child for each value of a level. */
  byValue(set: Diagram, level: number): Diagram[] {
    const size = this.sizeOf(level);
    const all = this.blanks[level]?.slice() ?? [];
    if (set.level !== level) {
      return set === empty ? all : all.map(() => set);
    }
    const { labels, children } = set;
    for (let index = 0; index < labels.length; index++) {
      all[(labels[index] ?? 0) % size] = children[index] ?? empty;
    }
    return all;
  }

  setOf(level: number, byValue: readonly Diagram[]): Diagram {
    return this.make(level, this.identities[level] ?? [], byValue);
  }

  /** The changes that give a level's variable one of the values, whichever it had. */
  assignment(
    level: number,
    values: readonly number[],
    below: Diagram,
  ): Diagram {
    const size = this.sizeOf(level);
    const labels = Array.from({ length: size }, (_, from) =>
      values.map((to) => from * size + to),
    ).flat();
    return this.make(
      level,
      labels,
      labels.map(() => below),
    );
  }

  union(first: Diagram, second: Diagram): Diagram {
    if (first === empty || second === empty || first === second) {
      return first === empty ? second : first;
    }
    return first.id < second.id
      ? this.merge(first, second, this.unions)
      : this.merge(second, first, this.unions);
  }

  intersect(first: Diagram, second: Diagram): Diagram {
    if (first === empty || second === empty || first === second) {
      return first === second ? first : empty;
    }
    return this.merge(first, second, this.intersections);
  }

  subtract(first: Diagram, second: Diagram): Diagram {
    if (first === empty || second === empty || first === second) {
      return first === second ? empty : first;
    }
    return this.merge(first, second, this.differences);
  }

  /** The changes of the first and then the second. With a set first, it keeps the changes that begin there. */
  compose(first: Diagram, second: Diagram): Diagram {
    if (first === full || second === full) {
      return first === full ? second : first;
    }
    return this.join(first, second, this.compositions);
  }

  /** The states to which the changes lead from a set. */
  image(set: Diagram, changes: Diagram): Diagram {
    return changes === full ? set : this.join(set, changes, this.images);
  }

  invert(changes: Diagram): Diagram {
    const { level, labels, children } = changes;
    let inverse = labels.length === 0 ? changes : this.inverses.get(changes);
    if (!inverse) {
      const size = this.sizeOf(level);
      inverse = this.gather(
        level,
        new Map(
          labels.map((label, index) => [
            (label % size) * size + Math.floor(label / size),
            this.invert(children[index] ?? empty),
          ]),
        ),
      );
      this.inverses.set(changes, inverse);
    }
    return inverse;
  }

  private merge(first: Diagram, second: Diagram, memo: Memo<Diagram>): Diagram {
    const known = memo.get(first.id, second.id);
    if (known) {
      return known;
    }
    const level = Math.min(first.level, second.level);
    const ones = this.edgesOf(first, level);
    const others = this.edgesOf(second, level);
    const labels: number[] = [];
    const children: Diagram[] = [];
    for (
      let left = 0, right = 0;
      left < ones.labels.length || right < others.labels.length;
    ) {
      const label = Math.min(
        ones.labels[left] ?? Infinity,
        others.labels[right] ?? Infinity,
      );
      const one =
        (ones.labels[left] === label && ones.children[left++]) || empty;
      const other =
        (others.labels[right] === label && others.children[right++]) || empty;
      labels.push(label);
      children.push(
        memo === this.unions
          ? this.union(one, other)
          : memo === this.intersections
            ? this.intersect(one, other)
            : this.subtract(one, other),
      );
    }
    return memo.keep(
      first.id,
      second.id,
      0,
      this.make(level, labels, children),
    );
  }

  private join(first: Diagram, second: Diagram, memo: Memo<Diagram>): Diagram {
    const known =
      first === empty || second === empty
        ? empty
        : memo.get(first.id, second.id);
    if (known) {
      return known;
    }
    const level = Math.min(first.level, second.level);
    const isImage = memo === this.images;
    const below = (one = empty, other = empty): Diagram =>
      isImage ? this.image(one, other) : this.compose(one, other);
    if (second.level > level) {
      const children = first.children.map((child) => below(child, second));
      return memo.keep(
        first.id,
        second.id,
        0,
        this.make(level, first.labels, children),
      );
    }
    const size = this.sizeOf(level);
    const ones = this.edgesOf(first, level);
    const edges = new Map<number, Diagram>();
    const starts = new Array<number>(size).fill(second.labels.length);
    for (let index = second.labels.length - 1; index >= 0; index--) {
      starts[Math.floor((second.labels[index] ?? 0) / size)] = index;
    }
    ones.labels.forEach((label, left) => {
      const between = label % size;
      for (
        let right = starts[between] ?? 0;
        (second.labels[right] ?? Infinity) < (between + 1) * size;
        right++
      ) {
        const to = (second.labels[right] ?? 0) % size;
        const joined = isImage ? to * (size + 1) : label - between + to;
        const child = below(ones.children[left], second.children[right]);
        edges.set(joined, this.union(edges.get(joined) ?? empty, child));
      }
    });
    this.budget.spend((second.labels.length * ones.labels.length) / size);
    return memo.keep(first.id, second.id, 0, this.gather(level, edges));
  }

  private gather(level: number, edges: ReadonlyMap<number, Diagram>): Diagram {
    const labels = [...edges.keys()].sort((first, second) => first - second);
    return this.make(
      level,
      labels,
      labels.map((label) => edges.get(label) ?? empty),
    );
  }

  private make(
    level: number,
    labels: readonly number[],
    children: readonly Diagram[],
  ): Diagram {
    this.budget.spend(labels.length + costOfMemory);
    const size = this.sizeOf(level);
    let head = empty;
    let count = 0;
    let isSkipped = true;
    let hash = level;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] ?? empty;
      if (child !== empty) {
        const label = labels[index] ?? 0;
        head = count === 0 ? child : head;
        isSkipped &&= child === head && label === count * (size + 1);
        count++;
        hash = Math.imul(
          Math.imul(hash ^ label, 0x9e3779b1) + child.id,
          0x85ebca6b,
        );
        hash ^= hash >>> 15;
      }
    }
    if (count === 0 || (isSkipped && count === size)) {
      return head;
    }
    const known = this.unique
      .get(hash >> 2)
      ?.find(
        (other) =>
          other.level === level &&
          other.labels.length === count &&
          hasEdges(other, labels, children),
      );
    if (known) {
      return known;
    }
    const hasGaps = count < children.length;
    const diagram = {
      id: this.count++,
      level,
      // A filtered array has room to spare, and a copy of it has none.
      labels: hasGaps
        ? labels.filter((_, index) => children[index] !== empty).slice()
        : labels,
      children: hasGaps
        ? children.filter((child) => child !== empty).slice()
        : children,
    };
    addToGroup(this.unique, hash >> 2, diagram);
    return diagram;
  }
}
