import { Type, type Static } from "typebox";
import { questStates } from "../../quests/view.ts";

const id = Type.String();

/** An author's change to the running game. It takes no turn, the rules answer to it, and in a story undo takes it back. */
export const Edit = Type.Union([
  Type.Object({ of: Type.Literal("flag"), id, value: Type.Boolean() }),
  Type.Object({ of: Type.Literal("counter"), id, value: Type.Integer() }),
  /** It pays no reward. An active quest begins at its first stage. */
  Type.Object({ of: Type.Literal("quest"), id, value: Type.Enum(questStates) }),
  /** Moves a thing; "" is off stage. With the id `player`, goes to a room. */
  Type.Object({ of: Type.Literal("place"), id, value: Type.String() }),
]);
export type Edit = Static<typeof Edit>;
