import { none } from "../columns.ts";
import { approachTo, gapTo, sidesOf } from "../combat/reach.ts";
import { spanOf } from "../geometry.ts";
import type { Settlement } from "../settlement.ts";
import { lowest } from "../spots.ts";
import { setOut } from "../walking.ts";
import type { Task } from "./task.ts";

/** A store that is nearer to the attacker than this is no refuge. With none, it runs so far. */
const safeDistance = 8;

function refugeFor(settlement: Settlement, unit: number): number {
  const { units, buildings, land, combat } = settlement;
  const here = units.columns.next.get(unit);
  const threat = Math.max(0, combat.units.threat.get(unit));
  const sides = buildings
    .estateOf(units.columns.seat.get(unit))
    .standing.filter((building) => {
      const { attack, stores } = buildings.kindOf(building);
      return (
        attack !== undefined ||
        (stores > 0 &&
          gapTo(land, threat, buildings.areaOf(building)) >
            spanOf(safeDistance))
      );
    })
    .flatMap((building) =>
      sidesOf(settlement, unit, buildings.areaOf(building)),
    );
  const side = lowest(sides, (tile) => gapTo(land, tile, land.areaOf(here)));
  if (side !== none) {
    return side;
  }
  const away = (own: number, theirs: number, size: number): number =>
    Math.max(
      0,
      Math.min(size - 1, own + safeDistance * Math.sign(own - theirs)),
    );
  return approachTo(
    settlement,
    unit,
    land.tileAt(
      away(land.xOf(here), land.xOf(threat), land.width),
      away(land.yOf(here), land.yOf(threat), land.height),
    ),
  );
}

export const fleeing: Task = {
  description:
    "Fails unless it has just been hit. Then it runs to an armed building or a store, or else away, and waits there a little. A blow makes a unit whose tree has this task start again from the top.",
  doing: "fleeing",
  run(settlement, unit) {
    const { stage, wake } = settlement.units.columns;
    const until = settlement.combat.units.waryUntil.get(unit);
    if (stage.get(unit) > 0 || until <= settlement.tick) {
      return stage.get(unit) > 0;
    }
    stage.set(unit, 1);
    wake.set(unit, until);
    setOut(settlement, unit, refugeFor(settlement, unit));
    return "running";
  },
};
