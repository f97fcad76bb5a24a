import { Type, type Static } from "typebox";
import { viewActions } from "../settlement/order.ts";
import { StoryCommand } from "../story/command.ts";
import { EditMove, OrderMove, QuestLogMove } from "./contest/deed.ts";

/** What a player means, as data. Typed lines are parsed into these; clicks send them. */
export const Command = Type.Union([
  StoryCommand,
  QuestLogMove,
  OrderMove,
  Type.Object({ type: Type.Literal("viewed"), action: Type.Enum(viewActions) }),
  EditMove,
  Type.Object({ type: Type.Literal("undo") }),
  /** Go on from a finished scenario. */
  Type.Object({ type: Type.Literal("continue") }),
  Type.Object({ type: Type.Literal("hint") }),
  /** End the tutorial. */
  Type.Object({ type: Type.Literal("skip") }),
]);
export type Command = Static<typeof Command>;

export const Intent = Type.Union([
  Type.Object({ type: Type.Literal("line"), text: Type.String() }),
  Command,
]);
export type Intent = Static<typeof Intent>;
