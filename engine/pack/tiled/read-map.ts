import type { MapPlan } from "../../settlement/maps/plan.ts";
import type { SettlementContent } from "../../settlement/schema.ts";
import type { Diagnostic } from "../diagnostic.ts";
import { decodeMap } from "./decode.ts";
import { TiledFiles, type Read } from "./files.ts";
import { gridOf } from "./grid.ts";
import { readGround } from "./ground.ts";
import { flatten, type Reading } from "./layers.ts";
import { Glossary } from "./meaning.ts";
import { readObjects } from "./objects.ts";
import { pieceOf } from "./pieces.ts";
import { Report } from "./report.ts";
import { settle } from "./settle.ts";
import { readTilesets } from "./tilesets.ts";

function planOf(
  path: string,
  files: TiledFiles,
  content: SettlementContent,
  report: Report,
): MapPlan | null {
  const element = files.map(path);
  const grid = gridOf(element);
  const map = decodeMap(element);
  const reading: Reading = {
    grid,
    report,
    layers: flatten(map.layers),
    tilesets: readTilesets(element, files),
    glossary: new Glossary(content, report),
  };
  const ground = readGround(map, reading);
  const pieces = readObjects(reading, files).flatMap(
    (object) => report.attempt(() => pieceOf(object, content, reading)) ?? [],
  );
  // With a tile or an object missing, where the rest stand cannot be judged.
  return report.hasErrors() ? null : settle(pieces, ground, content, report);
}

/** Reads a map from the Tiled editor. There is a plan unless there is an error. */
export function readTiledMap(
  path: string,
  read: Read,
  content: SettlementContent,
): { plan: MapPlan | null; diagnostics: Diagnostic[] } {
  const report = new Report();
  const plan = report.attempt(() =>
    planOf(path, new TiledFiles(read), content, report),
  );
  return {
    plan: report.hasErrors() ? null : (plan ?? null),
    diagnostics: report.diagnostics(),
  };
}
