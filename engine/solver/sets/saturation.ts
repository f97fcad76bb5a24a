import {
  empty,
  full,
  Memo,
  type Diagram,
  type Diagrams,
  type Edges,
} from "./diagrams.ts";

/**
 * Closes sets of states under changes, from the bottom level up (Ciardo's
 * saturation): whatever the lower levels allow, such as walking, is exhausted
 * before a higher one changes, so independent steps never multiply.
 */
export class Saturation {
  /** The changes, by the highest level that each depends on. */
  private readonly byLevel: readonly Set<Diagram>[];
  private readonly memos: readonly Map<Diagram, Memo>[];

  constructor(
    private readonly diagrams: Diagrams,
    changes: readonly Diagram[],
  ) {
    this.byLevel = diagrams.sizes.map(() => new Set());
    this.memos = diagrams.sizes.map(() => new Map<Diagram, Memo>());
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
    const memos = this.memos[level];
    if (set === empty || within === empty || !memos) {
      return within === empty ? empty : set;
    }
    const own = this.byLevel[level] ?? new Set();
    if (
      own.size === 0 &&
      Math.min(set.level, changes.level, within.level) > level
    ) {
      return this.fire(set, changes, within, level + 1);
    }
    const memo = memos.get(changes) ?? new Memo();
    const known = memo.get(set, within);
    if (known) {
      return known;
    }
    const bounds = diagrams.byValue(within, level);
    const sources = diagrams.byValue(set, level);
    const children = sources.map(() => empty);
    const apply = (
      { labels, children: rests }: Edges,
      from: readonly Diagram[],
    ): void => {
      let last = { source: empty, rest: empty, bound: empty, reached: empty };
      labels.forEach((label, index) => {
        const to = label % from.length;
        const source = from[(label - to) / from.length] ?? empty;
        const rest = rests[index] ?? empty;
        const bound = bounds[to] ?? empty;
        if (source !== empty) {
          if (
            source !== last.source ||
            rest !== last.rest ||
            bound !== last.bound
          ) {
            last = {
              source,
              rest,
              bound,
              reached: this.fire(source, rest, bound, level + 1),
            };
          }
          children[to] = diagrams.union(children[to] ?? empty, last.reached);
        }
      });
    };
    apply(diagrams.edgesOf(changes, level), sources);
    const reached = diagrams.setOf(level, children);
    const plain = memos.get(full) ?? new Memo();
    memos.set(full, plain).set(changes, memo);
    let closed = plain.get(reached, within);
    if (!closed) {
      for (
        let fired = children.map(() => empty);
        own.size > 0 && children.some((child, value) => child !== fired[value]);
      ) {
        const fresh = children.map((child, value) =>
          child === fired[value] ? empty : child,
        );
        fired = [...children];
        own.forEach((one) => apply(one, fresh));
      }
      closed = own.size === 0 ? reached : diagrams.setOf(level, children);
      plain.keep(reached, within, closed);
      plain.keep(closed, within, closed);
    }
    return memo.keep(set, within, closed);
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
      if (own !== empty) byLevel[level]?.add(own);
      this.file(common);
    }
  }
}
