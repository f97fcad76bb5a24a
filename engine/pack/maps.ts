import { found } from "../settlement/founding.ts";
import { Kinds } from "../settlement/kinds.ts";
import type { MapPlan } from "../settlement/maps/plan.ts";
import type { Scenario, SettlementContent } from "../settlement/schema.ts";
import type { Findings } from "./findings.ts";
import type { SourceFile } from "./read-file.ts";
import { readTextMap } from "./text-map.ts";
import { readTiledMap } from "./tiled/read-map.ts";
import { suggestion } from "./suggestion.ts";

function readPlan(
  { map }: Scenario,
  content: SettlementContent,
  files: readonly SourceFile[],
  findings: Findings,
): MapPlan | null {
  if (map.rows !== undefined) {
    const plan = readTextMap(map, content);
    if (typeof plan !== "string") {
      return plan;
    }
    findings.error(findings.spotOf(map, "rows"), plan);
  }
  if (map.file === undefined) {
    return null;
  }
  const bytes = new Map(
    files.map((file) => [file.path.normalize(), file.bytes]),
  );
  const written = map.file.replace(/^\.\//u, "");
  // The path may also count from the folder that scenarios.yaml is in.
  const path = [written, `settlement/${written}`].find((one) => bytes.has(one));
  if (path === undefined) {
    findings.error(
      findings.spotOf(map, "file"),
      `There is no map "${map.file}" under settlement/.${suggestion(written, bytes.keys()) || " Save it there, or correct the path."}`,
    );
    return null;
  }
  const { plan, diagnostics } = readTiledMap(
    path,
    (other) => bytes.get(other.normalize()),
    content,
  );
  findings.diagnostics.push(...diagnostics);
  return plan;
}

/** Sets the scenario up once, to see that everything has a place. */
function checkRoom(
  scenario: Scenario,
  plan: MapPlan,
  content: SettlementContent,
  findings: Findings,
): void {
  const spot = findings.spotOf(scenario, "map");
  const homeless = scenario.seats.findIndex(
    (_, seat) =>
      !plan.starts[seat] &&
      !plan.objects.some((object) => object.seat === seat),
  );
  if (homeless >= 0) {
    findings.error(
      spot,
      `This map has no start for seat ${homeless + 1}. Add one, or remove the seat.`,
    );
    return;
  }
  found(new Kinds(content), plan, scenario.seats, (type, { x, y }) => {
    findings.error(
      spot,
      `This map has no room for the "${type}" at ${x}, ${y}: the ground is unfit, or something is in the way. Move it, or clear the place.`,
    );
  });
}

/** The maps that are not generated, by the id of their scenario. The content must be sound. */
export function readMaps(
  content: SettlementContent & { scenarios: readonly Scenario[] },
  files: readonly SourceFile[],
  findings: Findings,
): Record<string, MapPlan> {
  const entries = content.scenarios.flatMap((scenario) => {
    const plan = readPlan(scenario, content, files, findings);
    if (plan) {
      checkRoom(scenario, plan, content, findings);
    }
    return plan ? [[scenario.id, plan] as const] : [];
  });
  return Object.fromEntries(entries);
}
