import type { Parsed, Parser } from "../../story/parser/parser.ts";
import type { Reading } from "../../story/parser/reading.ts";
import { failed } from "../../story/parser/resolution.ts";
import { actOf, wordingOf } from "../../story/wording.ts";
import type { Features } from "../features.ts";
import type { Intent } from "../intent.ts";

/** An intent as the loop takes it: the words to show for it, and its commands. */
export interface Input {
  readonly line: string;
  readonly commands: Iterable<Parsed>;
}

const bare = { kind: "read", objects: [], isAction: false, sense: 0 } as const;

/** Makes a click look like the line that it stands for, so that both go through one door. */
export function inputFor(
  { story, log, guide }: Features,
  parser: Parser,
  intent: Intent,
): Input {
  const { lexicon, world, names } = story;
  const named = (verb: string, name?: string, target?: string): Input => {
    const line = [
      lexicon.verbLabel(verb),
      ...(name === undefined ? [] : [name]),
    ].join(" ");
    parser.overhear(line);
    return { line, commands: [{ ...bare, verb, target }] };
  };
  switch (intent.type) {
    case "line":
      return { line: intent.text.trim(), commands: parser.read(intent.text) };
    case "choose": {
      const number = String(intent.number);
      const choice = parser.choices()[intent.number - 1];
      return {
        line: choice ?? number,
        commands:
          choice === undefined
            ? [{ kind: "choice", number: 0 }]
            : parser.read(number),
      };
    }
    case "continue":
    case "edit":
    case "order":
    case "viewed":
      return { line: "", commands: [] };
    case "undo":
    case "hint":
      return named(intent.type);
    case "skip":
      return guide.isRunning() ? named("skip") : { line: "", commands: [] };
    case "travel": {
      const known =
        world.rooms.has(intent.room) && world.visited.get(intent.room);
      return named(
        "travel",
        known ? names.bare(world.room(intent.room)) : undefined,
        intent.room,
      );
    }
    case "quest": {
      const plan = log.plans.get(intent.quest);
      return named(
        intent.move,
        plan && log.isListed(plan) ? log.title(plan) : undefined,
        intent.quest,
      );
    }
    case "act": {
      const act = actOf(story, intent.action);
      if (!act) {
        return {
          line: lexicon.verbLabel(intent.action.verb),
          commands: [failed("notHere", [])],
        };
      }
      const line = wordingOf(story, act);
      const reading: Reading = {
        ...bare,
        ...act,
        objects: act.object ? [act.object] : [],
        isAction: true,
      };
      parser.overhear(line, act);
      return { line, commands: [reading] };
    }
  }
}
