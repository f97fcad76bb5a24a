import type { Pack } from "../../pack/schema.ts";
import { damaged } from "../../settlement/save-parts.ts";
import type { Core, Identity } from "../core.ts";
import { coreOf } from "../features.ts";
import type { Skirmish } from "../skirmish/skirmish.ts";
import { Contest } from "./contest.ts";
import type { ContestSnapshot, Entrant } from "./snapshot.ts";
import { foundVenue, restoreVenue, type Venue } from "./venue.ts";

function restoreCore(
  pack: Pack,
  { seed, skirmish }: Pick<Identity, "seed" | "skirmish">,
  { seat, playerName, state }: Entrant,
): Core {
  const core = coreOf(pack, { seed, skirmish, seat, playerName });
  core.rules.state.restore(state);
  return core;
}

function checkSeats({ settlement }: Venue, seats: readonly number[]): void {
  const real = seats.filter((seat) => seat in settlement.teams);
  if (new Set(real).size < seats.length) {
    damaged();
  }
}

/** Begins a skirmish, which `survey` has passed, for several people. An AI plays each seat until someone arrives in it. */
export function foundContest(
  pack: Pack,
  seed: number,
  skirmish: Skirmish,
  people: readonly Omit<Entrant, "state">[],
): Contest {
  const scenario = pack.scenarios.find(({ id }) => id === skirmish.scenario);
  const [core, ...company] = people.map((person) =>
    coreOf(pack, { ...person, seed, skirmish }),
  );
  if (!scenario || !core) {
    throw new Error("A contest needs a scenario and a contender.");
  }
  const venue = foundVenue(core, scenario);
  const seats = people.map(({ seat }) => seat);
  checkSeats(venue, seats);
  const contest = new Contest(venue, [core, ...company], seats);
  for (const contender of contest.contenders) {
    contender.core.census.alone.set("", true);
    contender.open();
  }
  return contest;
}

/** Puts a core that has been restored back among the others. Throws `UnfitSave`. */
export function resumeContest(
  core: Core,
  settlement: unknown,
  company: readonly Entrant[],
  away: readonly number[],
): Contest {
  const venue = restoreVenue(core, settlement);
  checkSeats(venue, [core.census.seat, ...company.map(({ seat }) => seat)]);
  const others = company.map((entrant) =>
    restoreCore(core.pack, core.identity, entrant),
  );
  return new Contest(venue, [core, ...others], away);
}

/** Throws `UnfitSave`. */
export function restoreContest(pack: Pack, snapshot: ContestSnapshot): Contest {
  const { entrants, settlement, away } = snapshot;
  const [first = damaged(), ...company] = entrants;
  const core = restoreCore(pack, snapshot, first);
  return resumeContest(core, settlement, company, away);
}
