import { Type, type Static } from "typebox";
import { questMoves } from "../../quests/view.ts";
import { Order } from "../../settlement/order.ts";
import { Edit } from "../workshop/edit.ts";

// A move goes on to every peer and into replays, so nothing may ride along.
const closed = { additionalProperties: false };

export const OrderMove = Type.Object(
  {
    type: Type.Literal("order"),
    order: Order,
  },
  closed,
);

export const QuestLogMove = Type.Object(
  {
    type: Type.Literal("quest"),
    move: Type.Enum(questMoves),
    quest: Type.String(),
  },
  closed,
);

export const EditMove = Type.Object({ type: Type.Literal("edit"), edit: Edit });

/** What a player can do to a match. */
export const Move = Type.Union([
  OrderMove,
  QuestLogMove,
  Type.Object({ type: Type.Literal("choose"), number: Type.Integer() }, closed),
]);
export type Move = Static<typeof Move>;

/** All that changes a match, besides ticks. */
export const Deed = Type.Object({
  seat: Type.Integer(),
  move: Type.Union([
    Move,
    EditMove,
    /** Someone of this name takes the seat. */
    Type.Object({ type: Type.Literal("arrive"), name: Type.String() }),
    /** An AI takes it. */
    Type.Object({ type: Type.Literal("depart") }),
  ]),
});
export type Deed = Static<typeof Deed>;
