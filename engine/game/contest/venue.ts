import type { PackScenario } from "../../pack/schema.ts";
import { found } from "../../settlement/founding.ts";
import { Kinds } from "../../settlement/kinds.ts";
import { settlementMessages } from "../../settlement/messages.ts";
import { Restorer } from "../../settlement/restorer.ts";
import { UnfitSave } from "../../settlement/save-parts.ts";
import { checkSave } from "../../settlement/save.ts";
import type { Settlement } from "../../settlement/settlement.ts";
import type { Core } from "../core.ts";
import { arranged, planOf } from "../skirmish/arrangement.ts";

/** A scenario with the settlement in which it is played. */
export interface Venue {
  readonly scenario: PackScenario;
  readonly settlement: Settlement;
}

export function foundVenue(
  { pack, identity }: Core,
  written: PackScenario,
): Venue {
  const scenario = arranged(pack, written, identity.skirmish);
  const plan = planOf(pack, scenario, identity.seed);
  return { scenario, settlement: found(new Kinds(pack), plan, scenario.seats) };
}

/** Throws `UnfitSave`. */
export function restoreVenue(
  { pack, rules, census, identity }: Core,
  unchecked: unknown,
): Venue {
  const saved = checkSave(unchecked);
  const scenario = pack.scenarios.find(({ id }) => id === saved.scenario);
  if (!scenario) {
    throw new UnfitSave(
      `This game no longer has the scenario “${saved.scenario}”.`,
    );
  }
  const restorer = new Restorer(new Kinds(pack), saved);
  const settlement = restorer.restore();
  if (restorer.lost.size > 0) {
    rules
      .catalogue(settlementMessages)
      .say("lostFromTown", { ids: [...restorer.lost].join(", ") }, "warning");
  }
  if (census.results.is(scenario.id, "")) {
    census.running.write("", scenario.id);
  }
  return { scenario: arranged(pack, scenario, identity.skirmish), settlement };
}
