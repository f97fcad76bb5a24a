import {
  Graph,
  layout,
  type EdgeLabel,
  type GraphLabel,
  type NodeLabel,
} from "@dagrejs/dagre";

/** Lengths here are in sixteenths of a rem. */
export interface Box {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Arrow {
  readonly from: number;
  readonly to: number;
  /** In SVG's notation. */
  readonly path: string;
}

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly box: Box;
  /** Or else the layers run to the right. */
  readonly runsDown: boolean;
  /** The middle of each box. */
  readonly places: readonly Point[];
  readonly arrows: readonly Arrow[];
}

/** A curve through the points, which passes each in the direction of the layers. */
function curveThrough(points: readonly Point[], runsDown: boolean): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      if (!last) {
        return `M${x} ${y}`;
      }
      const middle = { x: (last.x + x) / 2, y: (last.y + y) / 2 };
      return runsDown
        ? `C${last.x} ${middle.y} ${x} ${middle.y} ${x} ${y}`
        : `C${middle.x} ${last.y} ${middle.x} ${y} ${x} ${y}`;
    })
    .join("");
}

/** Where a line enters and leaves the layer of a point. Between layers there is no box to run into. */
function crossingAt({ x, y }: Point, box: Box, runsDown: boolean): Point[] {
  return [-0.5, 0.5].map((side) =>
    runsDown ? { x, y: y + side * box.height } : { x: x + side * box.width, y },
  );
}

/** Boxes in layers, with an arrow to each from those that it needs. */
export function inLayers(
  needs: readonly (readonly number[])[],
  box: Box,
  rankdir: "TB" | "LR",
): Picture {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  const runsDown = rankdir === "TB";
  graph.setGraph({
    rankdir,
    nodesep: 12,
    edgesep: 8,
    ranksep: 36,
    marginx: 8,
    marginy: 8,
  });
  const links = needs.flatMap((own, to) => own.map((from) => ({ from, to })));
  for (const index of needs.keys()) {
    graph.setNode(String(index), { ...box });
  }
  for (const { from, to } of links) {
    graph.setEdge(String(from), String(to), {});
  }
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const placeOf = (index: number): Point => {
    const { x = 0, y = 0 } = graph.node(String(index));
    return { x, y };
  };
  const pathOf = (from: number, to: number): string => {
    const { points = [] } = graph.edge(String(from), String(to));
    // Its odd points lie between the layers.
    const passed = points.slice(1, -1).filter((_, index) => index % 2 === 1);
    const crossings = [placeOf(from), ...passed, placeOf(to)].flatMap((point) =>
      crossingAt(point, box, runsDown),
    );
    return curveThrough(crossings.slice(1, -1), runsDown);
  };
  return {
    width,
    height,
    box,
    runsDown,
    places: needs.map((_, index) => placeOf(index)),
    arrows: links.map(({ from, to }) => ({ from, to, path: pathOf(from, to) })),
  };
}
