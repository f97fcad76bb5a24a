/*
 * What is counted: the one call that answers a query, and nothing else. The peers build their grid
 * or graph beforehand, `pathfinding` has its grid wiped for free between queries, and neither is
 * charged for a change to the map. Every answer is walked and must have the optimal length.
 *
 * All four optimal finders of the peers answer the sample once. Those within twice the time of the
 * fastest then take turns with ours, a whole sample each, so ours starts every round with a cold
 * cache. A query's time is its best round, which leaves out compiling and other programs; a map's
 * is the mean over its queries, against the peers' best finder on that map. Set-up is timed once.
 */
import { join } from "node:path";
import { Navigation } from "../../engine/settlement/paths/navigation.ts";
import { walk } from "../../engine/settlement/paths/test-walk.ts";
import {
  type GridMap,
  isOptimal,
  type Query,
  readMovingAi,
} from "../conformance/moving-ai-files.ts";
import type { Benchmark, Measurement } from "./measurement.ts";
import {
  type Finder,
  ngraphFinders,
  ourFinder,
  pathfindingFinders,
  timed,
} from "./paths/finders.ts";
import { generatedMaps } from "./paths/generated-maps.ts";

const sampleSize = 60;
const rounds = 5;

/** Evenly spaced from the shortest to the longest, of those that have a path. */
function sampleOf(queries: readonly Query[]): Query[] {
  const sorted = queries
    .filter(({ length }) => length !== Infinity)
    .toSorted((first, second) => first.length - second.length);
  const size = Math.min(sampleSize, sorted.length);
  return Array.from({ length: size }).flatMap(
    (_, index) =>
      sorted[Math.floor(((index + 0.5) * sorted.length) / size)] ?? [],
  );
}

interface Entrant extends Finder {
  /** The microseconds of each query's best round so far. */
  readonly best: number[];
}

function entrant(finder: Finder): Entrant {
  return { ...finder, best: [] };
}

function runRound({ name, find, best }: Entrant, map: GridMap): void {
  const answers = map.queries.map((query) => ({
    query,
    ...find(query.from, query.to),
  }));
  for (const [index, { query, corners, microseconds }] of answers.entries()) {
    const { from, to } = query;
    if (!corners || !isOptimal(walk(map, from, to, corners), query)) {
      throw new Error(
        `${name} missed the shortest path from tile ${from} to ${to} on ${map.name}.`,
      );
    }
    best[index] = Math.min(best[index] ?? Infinity, microseconds);
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function timeOf({ best }: Entrant): number {
  return mean(best);
}

function fastest(entrants: readonly Entrant[]): Entrant {
  return entrants.reduce((leader, each) =>
    timeOf(each) < timeOf(leader) ? each : leader,
  );
}

/** Before each query, builds and clears 3 × 3 tiles on the middle corner of its path, often a doorway. */
function afterChange(navigation: Navigation): Finder {
  const { width } = navigation;
  const finder = ourFinder(navigation);
  return {
    name: finder.name,
    find(from, to) {
      const corners = navigation.findPath(from, to) ?? [];
      const middle = corners[corners.length >> 1] ?? from;
      const site = [middle - width, middle, middle + width]
        .flatMap((tile) => [tile - 1, tile, tile + 1])
        .filter((tile) => navigation.isOpen(tile));
      const [, changing] = timed(() => {
        for (const tile of site) navigation.setBlocked(tile, true);
        for (const tile of site) navigation.setBlocked(tile, false);
      });
      const answer = finder.find(from, to);
      return { ...answer, microseconds: answer.microseconds + changing };
    },
  };
}

function row(
  title: string,
  ours: number,
  peer: number,
  peerName: string,
  unit = "µs",
): Measurement {
  return { name: "paths", case: title, unit, ours, peer, peerName };
}

function measure(
  map: GridMap,
): Record<"query" | "change" | "setUp", Measurement> {
  const { name, width, height, isOpen } = map;
  const [navigation, ourSetUp] = timed(
    () => new Navigation(width, height, (tile) => !isOpen(tile)),
  );
  const [gridFinders, gridSetUp] = timed(() => pathfindingFinders(map));
  const [graphFinders, graphSetUp] = timed(() => ngraphFinders(map));
  const query = entrant(ourFinder(navigation));
  const change = entrant(afterChange(navigation));
  const peers = [...gridFinders, ...graphFinders].map(entrant);
  for (const peer of peers) runRound(peer, map);
  const cutOff = 2 * timeOf(fastest(peers));
  const rivals = peers.filter((peer) => timeOf(peer) <= cutOff);
  for (let round = 0; round < rounds; round++) {
    for (const each of [...rivals, query, change]) runRound(each, map);
  }
  const rival = fastest(rivals);
  return {
    query: row(`a query, ${name}`, timeOf(query), timeOf(rival), rival.name),
    change: row(
      `a change and a query, ${name}`,
      timeOf(change),
      timeOf(rival),
      `${rival.name}, the query alone`,
    ),
    setUp: row(
      `set-up, ${name}`,
      ourSetUp / 1000,
      Math.min(gridSetUp, graphSetUp) / 1000,
      gridSetUp < graphSetUp ? "pathfinding" : "ngraph.path",
      "ms",
    ),
  };
}

function withMean(title: string, rows: readonly Measurement[]): Measurement[] {
  const geometricMean = (key: "ours" | "peer"): number =>
    Math.exp(mean(rows.map((each) => Math.log(each[key] ?? NaN))));
  return [
    ...rows,
    row(
      `${title}, geometric mean`,
      geometricMean("ours"),
      geometricMean("peer"),
      "the better peer on each map",
      rows[0]?.unit,
    ),
  ];
}

const benchmark: Benchmark = ({ data }) => {
  const maps =
    data === null ? generatedMaps() : readMovingAi(join(data, "movingai"));
  const results = maps.map((map) =>
    measure({ ...map, queries: sampleOf(map.queries) }),
  );
  return Promise.resolve([
    ...withMean(
      "a query",
      results.map(({ query }) => query),
    ),
    ...withMean(
      "a change and a query",
      results.map(({ change }) => change),
    ),
    ...withMean(
      "set-up",
      results.map(({ setUp }) => setUp),
    ),
  ]);
};

export default benchmark;
