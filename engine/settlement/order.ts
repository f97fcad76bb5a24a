import {
  Type,
  type Static,
  type TLiteral,
  type TObject,
  type TProperties,
} from "typebox";

const closed = { additionalProperties: false };
const Whole = Type.Integer({ minimum: -(2 ** 30), maximum: 2 ** 30 });
const Units = Type.Array(Whole, { maxItems: 20_000 });
const tile = { x: Whole, y: Whole };
/** Carry it out after the orders that the units already have. */
const queued = Type.Optional(Type.Boolean());

function order<Name extends string, Keys extends TProperties>(
  type: Name,
  keys: Keys,
): TObject<Keys & { type: TLiteral<Name> }> {
  return Type.Object({ ...keys, type: Type.Literal(type) }, closed);
}

/** The only input to a settlement. Units and buildings go by their numbers, and kinds of them by their ids. */
export const Order = Type.Union([
  /** The obvious thing at a tile: gather the deposit, work at the building, or go there. */
  order("send", { units: Units, ...tile, queued }),
  order("move", { units: Units, ...tile, queued }),
  /** Goes there, and fights whatever it meets on the way. */
  order("attackMove", { units: Units, ...tile, queued }),
  /** Goes for one unit or one building of an enemy. */
  order("attack", {
    units: Units,
    target: Type.Union([
      Type.Object({ unit: Whole }, closed),
      Type.Object({ building: Whole }, closed),
    ]),
    queued,
  }),
  order("stop", { units: Units }),
  /** Marks out a site by its top left tile. `rotation` is in quarter turns. */
  order("build", {
    kind: Type.String(),
    ...tile,
    rotation: Type.Integer({ minimum: 0, maximum: 3 }),
  }),
  /** Gives up a site. What was carried there is carried back. */
  order("cancel", { building: Whole }),
  order("demolish", { building: Whole }),
  order("repair", { building: Whole }),
  /** Stops a building's work and frees its staff, or starts it again. */
  order("halt", { building: Whole, halted: Type.Boolean() }),
  order("train", { building: Whole, kind: Type.String() }),
  /** Takes one unit off a training queue, counting from 0, and gives its cost back. */
  order("untrain", { building: Whole, position: Whole }),
  /** Where newly trained units are sent. */
  order("rally", { building: Whole, ...tile }),
  order("research", { building: Whole, technology: Type.String() }),
  /** Gives up a building's research, and gives its cost back. */
  order("cancelResearch", { building: Whole }),
  /** Sets what a market's carts take to a partner's market and bring back. Without a partner, they stop. */
  order("trade", {
    building: Whole,
    sell: Type.String(),
    buy: Type.String(),
    partner: Type.Optional(Whole),
  }),
]);
export type Order = Static<typeof Order>;

/** What the player does to the view alone. Only the tutorial hears of it. */
export const viewActions = ["select", "pan", "zoom"] as const;

/** What a step of a scenario's tutorial can expect. */
export const teachable: readonly string[] = [
  ...viewActions,
  ...Order.anyOf.map(({ properties }) => properties.type.const),
];

/** What an information panel is about. */
export const Selection = Type.Union([
  Type.Object({ units: Units }),
  Type.Object({ building: Whole }),
  Type.Object(tile),
]);
export type Selection = Static<typeof Selection>;
