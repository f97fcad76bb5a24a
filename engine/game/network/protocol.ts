import {
  Optional,
  Type,
  type Static,
  type TLiteral,
  type TObject,
  type TProperties,
} from "typebox";
import { limits } from "../../rules/limits.ts";
import { Deed, Move } from "../contest/deed.ts";
import { ContestSnapshot, Entrant, Seat } from "../contest/snapshot.ts";
import { Skirmish } from "../skirmish/skirmish.ts";
import { networkLimits, speeds } from "./terms.ts";

// docs/protocol.md describes these messages for those who write bots.

const Count = Type.Integer({ minimum: 0, maximum: 2 ** 31 });
const Short = Type.String({ maxLength: 200 });
const Speed = Type.Enum(speeds);
const Seats = Type.Array(Seat, { maxItems: limits.seats });
const refusal = { code: Short, reason: Type.String({ maxLength: 2000 }) };

function message<Name extends string, Keys extends TProperties>(
  type: Name,
  keys: Keys,
): TObject<Keys & { type: TLiteral<Name> }> {
  return Type.Object(
    { ...keys, type: Type.Literal(type) },
    { additionalProperties: false },
  );
}

/** What two who run a match in step must have in common. */
const Edition = Type.Object({
  version: Short,
  title: Short,
  /** A fingerprint of the pack. */
  pack: Short,
});
export type Edition = Static<typeof Edition>;

const Hello = message("hello", {
  protocol: Count,
  code: Short,
  name: Type.String({ maxLength: networkLimits.nameLength }),
  token: Optional(Short),
  /** A bot has none. It does not run the match, and is sent its view. */
  edition: Optional(Edition),
});
export type Hello = Static<typeof Hello>;

/** What a player says to the host, besides moves. */
export const Plea = Type.Union([
  message("ready", { ready: Type.Boolean() }),
  message("sit", { seat: Seat }),
  message("team", {
    team: Optional(Type.Integer({ minimum: 1, maximum: limits.seats })),
  }),
  message("arrange", { skirmish: Skirmish, closed: Seats }),
  message("remove", { seat: Seat }),
  message("chat", {
    text: Type.String({ maxLength: networkLimits.chatLength }),
  }),
  message("pace", { speed: Speed }),
]);
export type Plea = Static<typeof Plea>;

/** To the host. */
export const Request = Type.Union([
  Hello,
  message("pong", { id: Count }),
  ...Plea.anyOf,
  /** `tick` is the one that its sender was at. */
  message("move", { move: Move, id: Optional(Count), tick: Optional(Count) }),
  message("resync", {}),
  message("leave", {}),
]);
export type Request = Static<typeof Request>;

const Occupant = Type.Object({
  name: Short,
  isBot: Type.Boolean(),
  isReady: Type.Boolean(),
  /** The seat of one who has dropped is `held` for a while, and then an AI plays while they are `away`. */
  presence: Type.Enum(["here", "held", "away"]),
  /** In milliseconds. */
  roundTrip: Count,
});
export type Occupant = Static<typeof Occupant>;

/** The lobby, and afterwards the roster. */
const Room = Type.Object({
  phase: Type.Enum(["lobby", "playing", "over"]),
  skirmish: Skirmish,
  /** It goes on from a save, so its map and seats are as they were. */
  isResumed: Type.Boolean(),
  /** The seats that are kept for AIs. */
  closed: Seats,
  /** By seat. */
  occupants: Type.Array(Type.Union([Occupant, Type.Null()]), {
    maxItems: limits.seats,
  }),
  /** Who may arrange the match, remove others and set the speed. */
  leader: Type.Union([Seat, Type.Null()]),
  /** How many must be present before it begins. */
  quorum: Count,
  speed: Speed,
  /** The ticks from an order to its effect. */
  delay: Count,
  winners: Seats,
});
export type Room = Static<typeof Room>;

const ChatLine = Type.Object({
  /** Null for the host's own announcements. */
  from: Type.Union([Type.Object({ seat: Seat, name: Short }), Type.Null()]),
  text: Type.String({ maxLength: 2000 }),
});
export type ChatLine = Static<typeof ChatLine>;

const Turn = message("turn", {
  /** The deeds are played at this tick, and then the match runs on `until` another. */
  tick: Count,
  deeds: Type.Array(Deed),
  until: Count,
  /** Of the state afterwards. */
  hash: Optional(Short),
});
export type Turn = Static<typeof Turn>;

const Begin = message("begin", {
  seed: Type.Number(),
  skirmish: Skirmish,
  people: Type.Array(Type.Omit(Entrant, ["state"]), {
    minItems: 1,
    maxItems: limits.seats,
  }),
});
export type Begin = Static<typeof Begin>;

/** From the host. `received` is the highest id among the moves that it has taken. */
export const Notice = Type.Union([
  message("welcome", { token: Short, received: Count }),
  message("ping", { id: Count, received: Count }),
  message("room", { you: Seat, room: Room }),
  message("chat", ChatLine.properties),
  Begin,
  message("snapshot", { snapshot: ContestSnapshot }),
  Turn,
  message("refused", refusal),
  message("bye", refusal),
]);
export type Notice = Static<typeof Notice>;
