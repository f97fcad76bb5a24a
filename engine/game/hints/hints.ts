import type { GameMessage } from "../../rules/messages.ts";
import type { ParagraphStyle, Span } from "../../rules/styled-text.ts";
import { findWayOnward } from "../../story/map/route.ts";
import type { NextStep } from "./advice.ts";
import type { Features } from "../features.ts";

/** Stands in for a command while its sentence is filled in. */
const gap = "\ufffc";

function withCommand(span: Span, command: string): Span[] {
  return span.text
    .split(gap)
    .flatMap((text, index): Span[] => [
      ...(index > 0 ? [{ text: command, command: true } as const] : []),
      ...(text === "" ? [] : [{ ...span, text }]),
    ]);
}

/** Puts the solver's advice into words, more plainly each time that it is about the same goal. None of this is game state. */
export class Hints {
  private goal: string | null = null;
  private timesAsked = 0;

  constructor(private readonly features: Features) {}

  tellStep(step: NextStep): void {
    const { messages } = this.features;
    this.timesAsked = step.goal === this.goal ? this.timesAsked + 1 : 1;
    this.goal = step.goal;
    if (this.timesAsked === 1) {
      this.nudge(step.room);
      messages.say("hintAgain", {}, "note");
    } else if (this.timesAsked === 2 && step.things.length > 0) {
      const things = this.features.story.names.list(step.things);
      messages.say("hintThings", { things }, "hint");
      messages.say("hintAgain", {}, "note");
    } else {
      if (step.choice !== undefined) {
        messages.say("hintChoice", { choice: step.choice }, "hint");
      }
      this.offer("hintCommand", step.command, "hint");
    }
  }

  tellObjective(objective: string | null): void {
    this.features.messages.say(
      objective === null ? "hintNone" : "hintObjective",
      { objective: objective ?? "" },
      "hint",
    );
  }

  tellLost(): void {
    this.features.messages.say("hintLost", {}, "warning");
  }

  tellDeadEnd(): void {
    const command = this.features.story.lexicon.verbLabel("undoDeadEnd");
    this.offer("deadEnd", command, "warning");
  }

  /** Never names a room that has not been visited. */
  private nudge(room: NextStep["room"]): void {
    const { messages, story } = this.features;
    const { world, lexicon, names } = story;
    if (world.isPlayerIn(room.id)) {
      messages.say("hintHere", {}, "hint");
      return;
    }
    if (world.visited.get(room.id)) {
      messages.say("hintElsewhere", { place: room.name }, "hint");
      return;
    }
    const way = findWayOnward(story, room.id);
    if (!way) {
      messages.say("hintUnexplored", {}, "hint");
      return;
    }
    messages.say(
      world.isPlayerIn(way.from) ? "hintWayFromHere" : "hintWayFromPlace",
      {
        direction: lexicon.directionLabel(way.direction),
        place: names.bare(world.room(way.from)),
      },
      "hint",
    );
  }

  private offer(
    key: GameMessage,
    command: string,
    style: ParagraphStyle,
  ): void {
    const { messages, rules } = this.features;
    rules.narrator.add(
      messages.render(key, { command: gap }, style).map(({ spans }) => ({
        style,
        spans: spans.flatMap((span) => withCommand(span, command)),
      })),
    );
  }
}
