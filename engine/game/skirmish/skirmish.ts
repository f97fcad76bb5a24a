import { Optional, Type, type Static } from "typebox";
import { limits } from "../../rules/limits.ts";
import { fewestSeats, largestSeed } from "../../settlement/records.ts";

const closed = { additionalProperties: false };

const SkirmishSeat = Type.Object(
  {
    /** Left out, it fights alone. */
    team: Optional(Type.Integer({ minimum: 1, maximum: limits.seats })),
    /** For whenever an AI has the seat. Left out, the pack's usual one. */
    strategy: Optional(Type.String({ maxLength: 200 })),
  },
  closed,
);
export type SkirmishSeat = Static<typeof SkirmishSeat>;

/** What is agreed before a match. With the pack, it settles the map and the seats on any machine. */
export const Skirmish = Type.Object(
  {
    /** One that is marked `skirmish`. It gives the map, what a seat starts with, and the rules. */
    scenario: Type.String({ maxLength: 200 }),
    /** Of a generated map. Left out, the scenario's or else the game's. */
    seed: Optional(Type.Integer({ minimum: 0, maximum: largestSeed })),
    /** The side of a generated map, in tiles. Left out, it is as the scenario has it. */
    size: Optional(Type.Integer({ minimum: 32, maximum: 512 })),
    seats: Type.Array(SkirmishSeat, {
      minItems: fewestSeats,
      maxItems: limits.seats,
    }),
  },
  closed,
);
export type Skirmish = Static<typeof Skirmish>;
