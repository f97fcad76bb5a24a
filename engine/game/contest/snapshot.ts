import { Type, type Static } from "typebox";
import { limits } from "../../rules/limits.ts";
import { Skirmish } from "../skirmish/skirmish.ts";

export const Seat = Type.Integer({ minimum: 0, maximum: limits.seats - 1 });

/** The game checks each value against today's pack. */
export const Tables = Type.Record(
  Type.String(),
  Type.Record(Type.String(), Type.Unknown()),
  { additionalProperties: false },
);

/** A contender, as plain data. */
export const Entrant = Type.Object({
  seat: Seat,
  playerName: Type.String(),
  state: Tables,
});
export type Entrant = Static<typeof Entrant>;

/** A contest, as plain data that is the same from every seat. */
export const ContestSnapshot = Type.Object({
  seed: Type.Number(),
  skirmish: Type.Optional(Skirmish),
  entrants: Type.Array(Entrant, { maxItems: limits.seats }),
  away: Type.Array(Seat, { maxItems: limits.seats }),
  // The settlement checks this itself.
  settlement: Type.Unknown(),
});
export type ContestSnapshot = Static<typeof ContestSnapshot>;
