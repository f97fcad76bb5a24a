/*
 * What is counted: our set-up, our changes to the map, and the one call that answers a query. The
 * peers are charged only for that call: they build their grid or graph beforehand, and `pathfinding`
 * has its grid wiped for free. Every answer is walked and must have the optimal length.
 *
 * All four optimal finders of the peers answer the sample once. Those within twice the time of the
 * fastest then take turns with ours, a whole sample each, so ours starts every round with a cold
 * cache. A time is that of its best round, which leaves out compiling and other programs; a map's
 * is the mean over its queries, against the peers' best finder on that map.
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
import { builder } from "./paths/builder.ts";
import {
  type Finder,
  ngraphFinders,
  ourFinder,
  pathfindingFinders,
  timed,
} from "./paths/finders.ts";
import { generatedMaps } from "./paths/generated-maps.ts";
import { mean } from "./timing.ts";

const sampleSize = 60;
const rounds = 5;
/** For each building that is placed or removed. */
const queriesPerChange = 10;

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
    ground: map,
    ...find(query.from, query.to),
  }));
  for (const [
    index,
    { query, ground, corners, microseconds },
  ] of answers.entries()) {
    const { from, to } = query;
    if (!corners || !isOptimal(walk(ground, from, to, corners), query)) {
      throw new Error(
        `${name} missed the shortest path from tile ${from} to ${to} on ${map.name}.`,
      );
    }
    best[index] = Math.min(best[index] ?? Infinity, microseconds);
  }
}

function timeOf({ best }: Entrant): number {
  return mean(best);
}

function fastest(entrants: readonly Entrant[]): Entrant {
  return entrants.reduce((leader, each) =>
    timeOf(each) < timeOf(leader) ? each : leader,
  );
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

const titles = {
  query: "a query",
  change: "a building and a query",
  setUp: "set-up",
  whole: `set-up, every query, and a building for each ${queriesPerChange}`,
};

function measure(whole: GridMap): Record<keyof typeof titles, Measurement> {
  const { name, width, height } = whole;
  // Reading the file's text is nobody's set-up.
  const open = Uint8Array.from({ length: width * height }, (_, tile) =>
    Number(whole.isOpen(tile)),
  );
  const map = {
    ...whole,
    isOpen: (tile: number) => open[tile] === 1,
    queries: sampleOf(whole.queries),
  };
  const setUp = (): Navigation =>
    new Navigation(width, height, (tile) => open[tile] === 0);
  const [gridFinders, gridSetUp] = timed(() => pathfindingFinders(map));
  const [graphFinders, graphSetUp] = timed(() => ngraphFinders(map));
  const query = entrant(ourFinder(setUp()));
  const change = entrant(builder(setUp(), map));
  const peers = [...gridFinders, ...graphFinders].map(entrant);
  for (const peer of peers) runRound(peer, map);
  const cutOff = 2 * timeOf(fastest(peers));
  const rivals = peers.filter((peer) => timeOf(peer) <= cutOff);
  let ourSetUp = Infinity;
  for (let round = 0; round < rounds; round++) {
    ourSetUp = Math.min(ourSetUp, timed(setUp)[1]);
    for (const each of [...rivals, query, change]) runRound(each, map);
  }
  const rival = fastest(rivals);
  const count = whole.queries.length;
  const typical =
    timeOf(query) + (timeOf(change) - timeOf(query)) / queriesPerChange;
  return {
    query: row(name, timeOf(query), timeOf(rival), rival.name),
    change: row(name, timeOf(change), timeOf(rival), rival.name),
    setUp: row(
      name,
      ourSetUp / 1000,
      Math.min(gridSetUp, graphSetUp) / 1000,
      gridSetUp < graphSetUp ? "pathfinding" : "ngraph.path",
      "ms",
    ),
    whole: row(
      name,
      (ourSetUp + count * typical) / 1000,
      (count * timeOf(rival)) / 1000,
      rival.name,
      "ms",
    ),
  };
}

function withMean(title: string, rows: readonly Measurement[]): Measurement[] {
  const geometricMean = (key: "ours" | "peer"): number =>
    Math.exp(mean(rows.map((each) => Math.log(each[key] ?? NaN))));
  return [
    ...rows.map((each) => ({ ...each, case: `${title}, ${each.case}` })),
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
  const results = maps.map(measure);
  return Promise.resolve(
    (["query", "change", "setUp", "whole"] as const).flatMap((key) =>
      withMean(
        titles[key],
        results.map((result) => result[key]),
      ),
    ),
  );
};

export default benchmark;
