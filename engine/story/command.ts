import { Type, type Static } from "typebox";
import { limits } from "../rules/limits.ts";

const Word = Type.Optional(Type.String({ maxLength: limits.commandLength }));

export const Action = Type.Object({
  /** An action's id, such as `take`, or a verb of the pack. */
  verb: Type.String({ maxLength: limits.commandLength }),
  /** The ids of the things acted on. */
  object: Word,
  second: Word,
  /** What joined the two, as in `put X under Y`. */
  preposition: Word,
  direction: Word,
  /** The free text of `say`, `ask`, `type` and `set`. */
  words: Word,
  /** The id of the person who is told to do it. */
  actor: Word,
});
export type Action = Readonly<Static<typeof Action>>;

export const StoryCommand = Type.Union([
  Type.Object({ type: Type.Literal("act"), action: Action }),
  /** Walk to a visited room. */
  Type.Object({ type: Type.Literal("travel"), room: Type.String() }),
  /** Pick one of the open choices, counting from 1. */
  Type.Object({ type: Type.Literal("choose"), number: Type.Integer() }),
]);
export type StoryCommand = Static<typeof StoryCommand>;
