import createGraph, { type Node } from "ngraph.graph";
import { aStar, nba } from "ngraph.path";
import pathfinding from "pathfinding";
import type { Navigation } from "../../../engine/settlement/paths/navigation.ts";
import {
  type Ground,
  stepsFrom,
} from "../../../engine/settlement/paths/test-dijkstra.ts";

export interface Answer {
  readonly microseconds: number;
  /** As `Navigation.findPath` gives them. */
  readonly corners: readonly number[] | null;
  /** The map as it then was, if that is not as it began. */
  readonly ground?: Ground;
}

export interface Finder {
  readonly name: string;
  readonly find: (from: number, to: number) => Answer;
}

export function timed<Result>(action: () => Result): [Result, number] {
  const start = performance.now();
  const result = action();
  return [result, (performance.now() - start) * 1000];
}

export function ourFinder(navigation: Navigation): Finder {
  return {
    name: "Questhold",
    find(from, to) {
      const [corners, microseconds] = timed(() =>
        navigation.findPath(from, to),
      );
      return { corners, microseconds };
    },
  };
}

/** The peers list both ends, in either order, and nothing if there is no way. */
function cornersOf(tiles: readonly number[], from: number): number[] | null {
  if (tiles.length === 0) return null;
  return (tiles[0] === from ? tiles.toReversed() : tiles).slice(0, -1);
}

type SearchedNode = pathfinding.Node & {
  opened?: boolean;
  closed?: boolean;
  h?: number;
  parent?: SearchedNode | null;
};

/** A search spoils its grid. The manual says to clone it, but searches run faster on one that is wiped. */
function wipe(nodes: readonly SearchedNode[]): void {
  for (const node of nodes) {
    if (!node.opened) continue;
    node.opened = false;
    node.closed = false;
    node.h = 0;
    node.parent = null;
  }
}

/** Its bidirectional and best-first finders are not optimal, and its Dijkstra is A* unguided. */
export function pathfindingFinders({
  width,
  height,
  isOpen,
}: Ground): Finder[] {
  const grid = new pathfinding.Grid(width, height);
  const nodes = Array.from({ length: width * height }, (_, tile) => {
    const node = grid.getNodeAt(tile % width, Math.floor(tile / width));
    node.walkable = isOpen(tile);
    return node;
  });
  const options = {
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: pathfinding.Heuristic.octile,
  };
  return Object.entries({
    "pathfinding, jump points": pathfinding.JumpPointFinder(options),
    "pathfinding, A*": new pathfinding.AStarFinder(options),
  }).map(([name, finder]) => ({
    name,
    find(from, to) {
      wipe(nodes);
      const [fromY, toY] = [Math.floor(from / width), Math.floor(to / width)];
      const [path, microseconds] = timed(() =>
        finder.findPath(from % width, fromY, to % width, toY, grid),
      );
      const tiles = path.map(([x = 0, y = 0]) => y * width + x);
      return { corners: cornersOf(tiles, from), microseconds };
    },
  }));
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Its greedy finder is not optimal. */
export function ngraphFinders(ground: Ground): Finder[] {
  const { width, height, isOpen } = ground;
  const graph = createGraph<Point>();
  for (let tile = 0; tile < width * height; tile++) {
    if (!isOpen(tile)) continue;
    graph.addNode(tile, { x: tile % width, y: Math.floor(tile / width) });
    for (const { to } of stepsFrom(ground, tile)) {
      if (to < tile) graph.addLink(to, tile);
    }
  }
  const octile = ({ data: a }: Node<Point>, { data: b }: Node<Point>): number =>
    pathfinding.Heuristic.octile(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const options = { distance: octile, heuristic: octile };
  return Object.entries({
    "ngraph.path, NBA*": nba(graph, options),
    "ngraph.path, A*": aStar(graph, options),
  }).map(([name, finder]) => ({
    name,
    find(from, to) {
      const [path, microseconds] = timed(() => finder.find(from, to));
      const tiles = path.map(({ id }) => Number(id));
      return { corners: cornersOf(tiles, from), microseconds };
    },
  }));
}
