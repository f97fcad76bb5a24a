import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatDiagnostic } from "../../engine/pack/diagnostic.ts";
import { decodeMap, type RawLayer } from "../../engine/pack/tiled/decode.ts";
import { MapFault } from "../../engine/pack/tiled/fault.ts";
import { TiledFiles } from "../../engine/pack/tiled/files.ts";
import { readTilesets } from "../../engine/pack/tiled/tilesets.ts";
import type { Check } from "./check.ts";

/** The folders that the data describes as invalid on purpose. The index has no column for it. */
const invalidFolder = /(^|\/)(unknown_type|json_invalid_tileset)\//u;

/** In the index's order, which for XML has a level's own layers before its groups. */
function cellsOf(layers: readonly RawLayer[], isXml: boolean): number[] {
  const rank = ({ element }: RawLayer): number =>
    isXml && element.tag === "group" ? 1 : 0;
  return layers
    .toSorted((first, second) => rank(first) - rank(second))
    .flatMap((layer) => [
      ...layer.chunks.flatMap(({ cells }) => [...cells]),
      ...cellsOf(layer.layers, isXml),
    ]);
}

/** A map's count of cells and their hash, or the fault that it is refused for. */
function digest(folder: string, file: string): string | MapFault {
  const files = new TiledFiles((path) =>
    existsSync(join(folder, path))
      ? readFileSync(join(folder, path))
      : undefined,
  );
  try {
    const map = decodeMap(files.map(file));
    // A valid map is judged on its tiles alone, as the data leaves out some tilesets.
    if (invalidFolder.test(file)) {
      readTilesets(map.element, files);
    }
    const cells = cellsOf(map.layers, file.endsWith(".tmx"));
    const hash = createHash("sha1").update(cells.join(",")).digest("hex");
    return `${cells.length} cells, ${hash.slice(0, 10)}`;
  } catch (problem) {
    if (problem instanceof MapFault) {
      return problem;
    }
    throw problem;
  }
}

export const tiled: Check = {
  name: "Tiled maps decode to the listed tiles",
  data: "tiled",
  run(folder) {
    const [header = [], ...rows] = readFileSync(
      join(folder, "INDEX.tsv"),
      "utf8",
    )
      .trim()
      .split(/\r?\n/u)
      .map((line) => line.split("\t"));
    const refused: string[] = [];
    const wrong: string[] = [];
    for (const row of rows) {
      const column = (name: string): string => row[header.indexOf(name)] ?? "";
      const file = column("file");
      // Only the JSON of an invalid case is spoilt. The .tmx beside it is sound, and has its hash listed.
      const isInvalid = invalidFolder.test(file) && !file.endsWith(".tmx");
      const expected = `${column("cells")} cells, ${column("gid_sha1")}`;
      const found = digest(folder, file);
      if (found instanceof MapFault) {
        (isInvalid ? refused : wrong).push(formatDiagnostic(found.diagnostic));
      } else if (isInvalid || found !== expected) {
        wrong.push(
          `${file}: ${found}, expected ${isInvalid ? "a refusal" : expected}`,
        );
      }
    }
    const matched = rows.length - refused.length - wrong.length;
    return {
      passed: wrong.length === 0 && matched > 0,
      findings: [
        `Of ${rows.length} maps, ${matched} match, ${refused.length} are rightly refused and ${wrong.length} are wrong.`,
        ...refused.map((line) => `refused: ${line}`),
        ...wrong.map((line) => `wrong: ${line}`),
      ],
    };
  },
};
