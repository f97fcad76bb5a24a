import type { Landscape, SettlementContent } from "../schema.ts";
import { diceFor } from "./dice.ts";
import { homesteadRadius, layOutHomestead } from "./homestead.ts";
import { isBuildable, Draft } from "./draft.ts";
import { scatterOutcrops } from "./outcrops.ts";
import type { MapPlan, Tile } from "./plan.ts";
import { fairRelief, relief } from "./relief.ts";
import { disc, indexAt } from "./shapes.ts";
import { atOnce, type Stages } from "./stages.ts";
import { belt, beside, placeStarts } from "./starts.ts";
import { ways } from "./ways.ts";

/** A deposit with a smaller share comes in small clusters, and one with this much in woods. */
const plentiful = 4;

/** Makes a map on which every seat has the same start, and can walk to every other. It is the same on every machine. */
export function generateMap(...recipe: Parameters<typeof generating>): MapPlan {
  return atOnce(generating(...recipe));
}

export function* generating(
  landscape: Landscape,
  content: SettlementContent,
  seats: number,
  seed: number,
): Stages<MapPlan> {
  const { width, height, terrain: patches = [], deposits = [] } = landscape;
  const size = { width, height };
  const terrainOf = (id: string): number =>
    content.terrain.findIndex((terrain) => terrain.id === id);

  const nearStart = deposits.map((entry) => entry.nearStart ?? 0);
  const homeDice = diceFor(seed, "starts");
  const starts = placeStarts(size, seats, homesteadRadius(nearStart), homeDice);
  const homestead = layOutHomestead(size, nearStart, starts.radius, homeDice);
  const atEveryStart = (offset: Tile): number[] =>
    starts.tiles
      .map((start) => beside(size, start, offset))
      .map(({ x, y }) => indexAt(size, x, y))
      .filter((index) => index >= 0);

  const draft = new Draft(size, content.terrain, terrainOf(landscape.ground));
  const homeland = new Set(disc(starts.radius + belt).flatMap(atEveryStart));
  draft.keep("buildable", homeland);
  // Where the starts take most of the map, full shares would choke the rest.
  const area = Math.min(width * height, 2 * (width * height - homeland.size));
  const tilesFor = (share: number): number => Math.round((area * share) / 100);

  const terrains = patches.map(({ terrain, share }, index) => ({
    value: terrainOf(terrain),
    count: tilesFor(share),
    isOpen: isBuildable(content.terrain[terrainOf(terrain)]),
    dice: diceFor(seed, `terrain ${index}`),
  }));
  const kinds = deposits.map(({ deposit, share }, kind) => {
    const atHome = homestead.filter((tile) => tile.kind === kind);
    return {
      value: 1 + content.deposits.findIndex(({ id }) => id === deposit),
      atHome,
      count: tilesFor(share) - seats * atHome.length,
      isScarce: share < plentiful,
      dice: diceFor(seed, `deposit ${kind}`),
    };
  });

  for (const { value, count, dice } of terrains.filter(
    ({ isOpen }) => !isOpen,
  )) {
    draft.spreadTerrain(value, count, fairRelief(size, starts, dice));
    yield;
  }
  for (const { value, count, dice } of terrains.filter(
    ({ isOpen }) => isOpen,
  )) {
    draft.spreadTerrain(value, count, relief(size, dice));
    yield;
  }
  for (const { value, count, dice } of kinds.filter((kind) => !kind.isScarce)) {
    draft.spreadDeposit(value, count, fairRelief(size, starts, dice));
    yield;
  }
  draft.keep(
    "walkable",
    ways(size, starts.tiles, draft.obstacles(), diceFor(seed, "ways")),
  );
  yield;
  draft.tidy();
  for (const { value, count, dice } of kinds.filter((kind) => kind.isScarce)) {
    yield;
    scatterOutcrops(draft, value, count, starts.tiles, dice);
  }
  for (const { value, atHome } of kinds) {
    for (const index of atHome.flatMap(atEveryStart)) {
      draft.deposits[index] = value;
    }
  }
  return {
    ...size,
    terrain: draft.terrain,
    deposits: draft.deposits,
    starts: starts.tiles,
    objects: [],
  };
}
