import { directionWords } from "../../story/directions.ts";
import { Lexicon } from "../../story/parser/lexicon.ts";
import { suggestion } from "../unknown-keys.ts";
import type { Check, Draft } from "./check.ts";

/** Building one takes longer than all the passes together, so it is kept between loads. */
let last: { directions: unknown; lexicon: Lexicon } | undefined;

/** Turns an author's `N` or `north-east` into the direction's id, as the game does. */
export function directionsOf({ messages }: Draft): (word: string) => string {
  const { directions } = messages;
  if (!last || last.directions !== directions) {
    const lexicon = new Lexicon({ directions, rooms: [], items: [], npcs: [] });
    last = { directions, lexicon };
  }
  const { lexicon } = last;
  return (word) => lexicon.directionOf(word);
}

/** A point of the compass needs no exit: a reaction can answer a walk into a wall. */
export const checkDirections: Check = (draft, findings) => {
  const { game, rooms, items, npcs, messages } = draft;
  const reactions = [...(game ? [game] : []), ...rooms, ...items, ...npcs]
    .flatMap((owner) => owner.reactions ?? [])
    .filter(({ direction }) => direction !== undefined);
  if (
    reactions.length === 0 ||
    findings.hasBlanks ||
    findings.incomplete.has("rooms") ||
    findings.incomplete.has("messages")
  ) {
    return;
  }
  const directionOf = directionsOf(draft);
  const known = new Set(
    [directionWords, messages.directions, ...rooms.map(({ exits }) => exits)]
      .flatMap((ways) => Object.keys(ways ?? {}))
      .map(directionOf),
  );
  for (const { direction = [] } of reactions) {
    for (const [index, word] of direction.entries()) {
      if (!known.has(directionOf(word))) {
        findings.warn(
          findings.spotOf(direction, index),
          `No exit is called "${word}", so this reaction never runs for it.${suggestion(word, known) || " Name a direction, or one of a room's exits."}`,
        );
      }
    }
  }
};
