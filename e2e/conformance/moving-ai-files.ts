import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Ground } from "../../engine/settlement/paths/test-dijkstra.ts";

export interface Query {
  readonly from: number;
  readonly to: number;
  /** Of a shortest path, in tiles; `Infinity` if there is none. */
  readonly length: number;
}

export interface GridMap extends Ground {
  readonly name: string;
  readonly queries: readonly Query[];
}

/** Some files round their lengths to two decimals. */
export function isOptimal(length: number, query: Query): boolean {
  return length === query.length || Math.abs(length - query.length) <= 0.01;
}

function linesOf(file: string): string[] {
  return readFileSync(file, "utf8")
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

function readTiles(file: string): Ground {
  const lines = linesOf(file);
  const start = lines.findIndex((line) => /^map$/i.test(line)) + 1;
  const header = lines.slice(0, start).join("\n");
  const width = Number(/^width\s+(\d+)/im.exec(header)?.[1]);
  const height = Number(/^height\s+(\d+)/im.exec(header)?.[1]);
  const rows = lines.slice(start);
  if (rows.length !== height || rows.some((row) => row.length !== width)) {
    throw new Error(`${file} lacks a width and height that fit its rows.`);
  }
  const tiles = rows.join("");
  return {
    width,
    height,
    isOpen: (tile) => ".GS".includes(tiles[tile] ?? "@"),
  };
}

function readQueries(file: string, width: number, height: number): Query[] {
  const tile = (x = NaN, y = NaN): number =>
    x >= 0 && x < width && y >= 0 && y < height ? y * width + x : NaN;
  return linesOf(file)
    .filter((line) => !/^version\b/i.test(line))
    .map((line) => {
      // Counted from the end, since the map's name may hold spaces.
      const fields = line.split(/\s+/).slice(-5).map(Number);
      const [fromX, fromY, toX, toY, length = NaN] = fields;
      const [from, to] = [tile(fromX, fromY), tile(toX, toY)];
      if (Number.isNaN(from + to + length)) {
        throw new Error(`${file}: "${line}" is not a query on its map.`);
      }
      // A length of 0 or less between two different tiles can only mean that there is no way.
      return {
        from,
        to,
        length: from !== to && length <= 0 ? Infinity : length,
      };
    });
}

/** Every `NAME.map.scen` or `NAME.scen` in or under a folder, with the `NAME.map` beside it. */
export function readMovingAi(folder: string): GridMap[] {
  const maps = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".scen"))
    .sort()
    .map((file) => {
      const name = file.replace(/(\.map)?\.scen$/, "");
      const mapFile = join(folder, `${name}.map`);
      if (!existsSync(mapFile)) throw new Error(`${file} has no ${mapFile}.`);
      const map = readTiles(mapFile);
      const queries = readQueries(join(folder, file), map.width, map.height);
      if (queries.length === 0) throw new Error(`${file} has no queries.`);
      return { name, ...map, queries };
    });
  if (maps.length === 0) throw new Error(`${folder} has no .scen files.`);
  return maps;
}
