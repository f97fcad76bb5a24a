import {
  empty,
  full,
  type Diagram,
  type Diagrams,
  type Edges,
} from "./diagrams.ts";
import { Memo } from "./memo.ts";

/**
 * Closes sets of states under changes, from the bottom level up (Ciardo's
 * saturation): whatever the lower levels allow, such as walking, is exhausted
 * before a higher one changes, so independent steps never multiply.
 */
export class Saturation {
  /** The changes, by the highest level that each depends on. They are united, so that what they have in common is followed once. */
  private readonly byLevel: Diagram[];
  private readonly memos: readonly Memo<Diagram>[];

  constructor(
    private readonly diagrams: Diagrams,
    changes: readonly Diagram[],
  ) {
    this.byLevel = diagrams.sizes.map(() => empty);
    this.memos = diagrams.sizes.map(() => new Memo<Diagram>());
    for (const change of changes) {
      this.file(change);
    }
  }

  /** All the states that can be reached from a set without leaving `within`. */
  close(set: Diagram, within: Diagram): Diagram {
    return this.fire(set, full, within, 0);
  }

  /** Applies changes to a set, and closes the result from a level down. */
  private fire(
    set: Diagram,
    changes: Diagram,
    within: Diagram,
    level: number,
  ): Diagram {
    const { diagrams } = this;
    const memo = this.memos[level];
    const own = this.byLevel[level];
    if (set === empty || within === empty || !memo || !own) {
      return within === empty ? empty : set;
    }
    if (
      own === empty &&
      Math.min(set.level, changes.level, within.level) > level
    ) {
      return this.fire(set, changes, within, level + 1);
    }
    const known = memo.get(set.id, within.id, changes.id);
    if (known) {
      return known;
    }
    const bounds = diagrams.byValue(within, level);
    const children = diagrams.byValue(empty, level);
    this.apply(
      diagrams.edgesOf(changes, level),
      diagrams.byValue(set, level),
      children,
      bounds,
      level,
    );
    const reached = diagrams.setOf(level, children);
    let closed =
      own === empty ? reached : memo.get(reached.id, within.id, full.id);
    if (!closed) {
      const edges = diagrams.edgesOf(own, level);
      for (let fresh = [...children]; fresh.some((child) => child !== empty);) {
        const before = [...children];
        this.apply(edges, fresh, children, bounds, level);
        fresh = children.map((child, value) =>
          child === before[value] ? empty : child,
        );
      }
      closed = memo.keep(
        reached.id,
        within.id,
        full.id,
        diagrams.setOf(level, children),
      );
      memo.keep(closed.id, within.id, full.id, closed);
    }
    return memo.keep(set.id, within.id, changes.id, closed);
  }

  /** Adds to `children` what some edges of a level lead to from `sources`. All three are by value. */
  private apply(
    { labels, children: rests }: Edges,
    sources: readonly Diagram[],
    children: Diagram[],
    bounds: readonly Diagram[],
    level: number,
  ): void {
    const { diagrams } = this;
    diagrams.budget.spend(labels.length / 4);
    // Neighbouring edges mostly ask the same.
    let source = empty;
    let rest = empty;
    let bound = empty;
    let reached = empty;
    for (let index = 0; index < labels.length; index++) {
      const label = labels[index] ?? 0;
      const to = label % sources.length;
      const from = sources[(label - to) / sources.length] ?? empty;
      if (from !== empty) {
        if (from !== source || rests[index] !== rest || bounds[to] !== bound) {
          source = from;
          rest = rests[index] ?? empty;
          bound = bounds[to] ?? empty;
          reached = this.fire(source, rest, bound, level + 1);
        }
        children[to] = diagrams.union(children[to] ?? empty, reached);
      }
    }
  }

  /** Files each part of some changes under the highest level that it really depends on. */
  private file(changes: Diagram): void {
    const { diagrams, byLevel } = this;
    const { level, labels, children } = changes;
    if (labels.length > 0) {
      const size = diagrams.sizeOf(level);
      const keeping = children.filter(
        (_, index) => (labels[index] ?? 0) % (size + 1) === 0,
      );
      const common =
        keeping.length < size
          ? empty
          : keeping.reduce((one, other) => diagrams.intersect(one, other));
      const own = diagrams.subtract(changes, common);
      byLevel[level] = diagrams.union(byLevel[level] ?? empty, own);
      this.file(common);
    }
  }
}
