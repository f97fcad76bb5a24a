import type { Tile } from "../../settlement/maps/plan.ts";
import { indexAt } from "../../settlement/maps/shapes.ts";
import { checkSize, type RawMap } from "./decode.ts";
import { MapFault } from "./fault.ts";
import { warnIfHidden, type Layer, type Reading } from "./layers.ts";
import { kindsOnTiles, type Meaning } from "./meaning.ts";
import { withoutFlips } from "./tilesets.ts";

/** The part of Tiled's grid that is the map. On an infinite map it need not begin at 0, 0. */
export interface Bounds extends Tile {
  readonly width: number;
  readonly height: number;
}

/** What the tile layers come to. The arrays are those of a `MapPlan`. */
export interface Ground extends Bounds {
  readonly terrain: number[];
  readonly deposits: number[];
}

/** The position in the ground's arrays of a tile of Tiled's grid, or -1 if it is outside. */
export function indexIn(bounds: Bounds, x: number, y: number): number {
  return indexAt(bounds, x - bounds.x, y - bounds.y);
}

function layerMeaning({ labels }: Layer, { glossary }: Reading): Meaning {
  return labels.reduceRight<Meaning>(
    (outer, label) => ({
      ...outer,
      ...glossary.meaningOf(label, kindsOnTiles),
    }),
    {},
  );
}

/** What a tile paints on a layer, or null if it is only a picture. */
function paintOf(
  gid: number,
  layer: Layer,
  fallback: Meaning,
  { tilesets, glossary, report }: Reading,
): Meaning | null {
  const tile = tilesets(gid);
  if (tile === undefined) {
    report.error(
      layer.element.spot,
      `The layer "${layer.name}" has tiles that are in none of the map's tilesets.`,
    );
    return null;
  }
  const own = tile.label ? glossary.meaningOf(tile.label, kindsOnTiles) : {};
  const paint = own.terrain === undefined ? { ...fallback, ...own } : own;
  if (paint.terrain === undefined && paint.deposit === undefined) {
    return null;
  }
  warnIfHidden(layer, report);
  return paint;
}

/** Visits every tile that means something, from the bottom layer up. */
function eachPaint(
  reading: Reading,
  visit: (x: number, y: number, paint: Meaning, layer: Layer) => void,
): void {
  for (const layer of reading.layers.filter(
    ({ chunks }) => chunks.length > 0,
  )) {
    const fallback = layerMeaning(layer, reading);
    const shift = reading.grid.screenToTiles(layer.offset);
    const paints = new Map<number, Meaning | null>([[0, null]]);
    for (const { x, y, width, cells } of layer.chunks) {
      const [left, top] = [x + Math.round(shift.x), y + Math.round(shift.y)];
      cells.forEach((cell, index) => {
        const gid = withoutFlips(cell);
        let paint = paints.get(gid);
        if (paint === undefined) {
          paint = paintOf(gid, layer, fallback, reading);
          paints.set(gid, paint);
        }
        if (paint !== null) {
          visit(
            left + (index % width),
            top + Math.floor(index / width),
            paint,
            layer,
          );
        }
      });
    }
  }
}

const howToName =
  'Give each tile, or its layer, the id of a terrain as its class or as a "terrain" property.';

/** An infinite map reaches as far as what is painted on it. */
function paintedBounds(map: RawMap, reading: Reading): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachPaint(reading, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) {
    return { x: 0, y: 0, width: 1, height: 1 };
  }
  const [width, height] = [right - left + 1, bottom - top + 1];
  checkSize(map.element, width, height);
  return { x: left, y: top, width, height };
}

export function readGround(map: RawMap, reading: Reading): Ground {
  const { report } = reading;
  const bounds = map.size
    ? { x: 0, y: 0, ...map.size }
    : paintedBounds(map, reading);
  const terrain = new Array<number>(bounds.width * bounds.height).fill(-1);
  const deposits = new Array<number>(terrain.length).fill(0);
  eachPaint(reading, (x, y, paint, layer) => {
    const index = indexIn(bounds, x, y);
    if (index < 0) {
      throw new MapFault(
        layer.element.spot,
        `The layer "${layer.name}" reaches outside the map, to ${x}, ${y}. Check its offset.`,
      );
    }
    terrain[index] = paint.terrain ?? terrain[index] ?? -1;
    deposits[index] = paint.deposit === undefined ? 0 : paint.deposit + 1;
  });

  // After another error, bare tiles are most likely its result.
  const first = report.hasErrors() ? -1 : terrain.indexOf(-1);
  if (first >= 0) {
    const count = terrain.filter((kind) => kind < 0).length;
    const at = `${bounds.x + (first % bounds.width)}, ${bounds.y + Math.floor(first / bounds.width)}`;
    const which =
      count === terrain.length
        ? "No tile has a terrain."
        : count === 1
          ? `The tile at ${at} has no terrain.`
          : `${count} tiles have no terrain, the first at ${at}.`;
    report.error(map.element.spot, `${which} ${howToName}`);
  }
  return { ...bounds, terrain, deposits };
}
