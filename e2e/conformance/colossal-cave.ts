import { readFileSync } from "node:fs";
import { Type } from "typebox";
import { Value } from "typebox/value";
import { parse } from "yaml";
import type { LayoutRoom } from "../../engine/story/map/layout/graph.ts";

const Location = Type.Object({
  travel: Type.Array(
    Type.Object({
      verbs: Type.Array(Type.String()),
      action: Type.Tuple([Type.String(), Type.Unknown()]),
    }),
  ),
});

const Adventure = Type.Object({ locations: Type.Unknown() });

/** The motions that the game does not name as Questhold does. */
const directions = new Map([
  ["NE", "northeast"],
  ["SE", "southeast"],
  ["SW", "southwest"],
  ["NW", "northwest"],
  ["UPWAR", "up"],
  ["INWAR", "in"],
]);

export const caveStart = "LOC_START";

/** Every location of Open Adventure's `adventure.yaml`, with every rule that leads to another. */
export function readCave(path: string): LayoutRoom[] {
  const { locations } = Value.Parse(
    Adventure,
    parse(readFileSync(path, "utf8"), { schema: "yaml-1.1" }),
  );
  if (!(locations instanceof Map)) {
    throw new Error(`${path}: "locations" is not an ordered map.`);
  }
  return [...locations].map(([id, location]) => ({
    id: String(id),
    exits: Value.Parse(Location, location)
      .travel.filter(({ action }) => action[0] === "goto")
      .flatMap(({ verbs, action }) =>
        // A rule without motions moves the player on at once.
        (verbs.length > 0 ? verbs : ["onward"]).map((verb) => ({
          direction: directions.get(verb) ?? verb.toLowerCase(),
          to: String(action[1]),
        })),
      ),
  }));
}
