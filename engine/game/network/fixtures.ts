import type { Pack } from "../../pack/schema.ts";
import { refuse, type Result } from "../../rules/result.ts";
import { restoreContest } from "../contest/assembly.ts";
import type { ContestSnapshot } from "../contest/snapshot.ts";
import { unlessUnfit } from "../saves/playable.ts";
import { refusalToOpen, type Slot } from "../saves/slot.ts";
import { skirmishOffer } from "../skirmish/offer.ts";
import type { Skirmish } from "../skirmish/skirmish.ts";

/** What is to be played: a new skirmish, or one that was saved. */
export interface Fixture {
  readonly seed: number;
  readonly skirmish: Skirmish;
  readonly saved?: ContestSnapshot;
  /** The seats of a saved one that nobody can take: those of AIs, and those that are out. */
  readonly closed?: readonly number[];
}

/** A skirmish as its author has it, or with so many seats, and enough for the players. Without an id, the pack's first. */
export function newFixture(
  pack: Pack,
  seed: number,
  scenario?: string,
  seatCount?: number,
  players = 0,
): Result<Fixture> {
  const { maps = [], usual } = skirmishOffer(pack) ?? {};
  const map = maps.find((one) => one.scenario === (scenario ?? one.scenario));
  if (!map) {
    const known = maps.map((one) => one.scenario).join(", ") || "none";
    const wanted = scenario === undefined ? "" : ` “${scenario}”`;
    return refuse(
      "noScenario",
      `“${pack.game.title}” has no skirmish map${wanted}. Only a scenario that is marked "skirmish: true" can be hosted, and it has ${known}.`,
    );
  }
  const seats = Array.from(
    { length: seatCount ?? Math.max(players, map.seats.length) },
    (_, seat) => map.seats[seat] ?? { strategy: usual },
  );
  return {
    ok: true,
    value: { seed, skirmish: { scenario: map.scenario, seats } },
  };
}

/** A shared match that any of its players has saved. An AI has each seat until someone arrives in it. */
export function savedFixture(pack: Pack, slot: Slot | null): Result<Fixture> {
  if (!slot?.save) {
    return refusalToOpen(slot);
  }
  const {
    seed,
    skirmish,
    seat = 0,
    playerName,
    state,
    settlement,
    company = [],
  } = slot.save.snapshot;
  if (!skirmish) {
    return refuse("notShared", "That save is not of a skirmish.");
  }
  const entrants = [{ seat, playerName, state }, ...company];
  const away = entrants.map((entrant) => entrant.seat);
  const saved = { seed, skirmish, entrants, away, settlement };
  const contest = unlessUnfit(() => restoreContest(pack, saved));
  if (!contest.ok) {
    return contest;
  }
  const closed = [...skirmish.seats.keys()].filter(
    (one) => !contest.value.contender(one)?.isUndecided(),
  );
  return contest.value.isOver()
    ? refuse("over", "That match is over.")
    : { ok: true, value: { seed, skirmish, saved, closed } };
}
