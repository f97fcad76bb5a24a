import type { Act } from "../../story/actions/verb.ts";
import { describeRoom, noticeLight } from "../../story/describe.ts";
import { findRoute } from "../../story/map/route.ts";
import { Consequences } from "../consequences.ts";
import type { Features } from "../features.ts";

/** Runs what takes time in a story. */
export class Turns {
  readonly consequences: Consequences;

  constructor(private readonly features: Features) {
    this.consequences = new Consequences(features);
  }

  /** After undo or load, when the state is not the result of a turn. */
  takeBearings(): void {
    this.consequences.takeBearings();
    this.features.story.takeBearings();
  }

  /** Returns whether anything happened that a walk should stop for. */
  act(act: Act): boolean {
    const { story, rules } = this.features;
    const reactionsBefore = story.reactions.count;
    const mark = rules.narrator.mark();
    const sequel = story.stages.begin(act);
    while (!rules.endings.isOver() && sequel?.next().done === false) {
      this.pass();
    }
    const eventful = !(sequel && rules.endings.isOver()) && this.pass();
    if (rules.narrator.mark() === mark) {
      // A reaction may act without a word.
      story.messages.say("done");
    }
    return eventful || story.reactions.count > reactionsBefore;
  }

  /** Ends a turn in which the player has done something. Returns whether a trigger or quest had anything to say. */
  pass(): boolean {
    const { rules, story } = this.features;
    noticeLight(story);
    rules.passTurn();
    if (!rules.endings.isOver()) {
      story.walkers.walk();
    }
    const mark = rules.narrator.mark();
    this.consequences.update(true);
    return rules.narrator.mark() > mark || !this.features.census.due.is("", "");
  }

  /** Walks a room a turn, and stops where something blocks the way or happens. */
  travel(goal: string): void {
    const { rules, story } = this.features;
    const { world, messages, names } = story;
    const { narrator } = rules;
    if (
      !world.rooms.has(goal) ||
      !world.visited.get(goal) ||
      world.isPlayerIn(goal)
    ) {
      messages.say(world.isPlayerIn(goal) ? "alreadyInRoom" : "unknownPlace");
      return;
    }
    const route = findRoute(story, goal);
    if (!route) {
      messages.say("noKnownWay", { place: names.bare(world.room(goal)) });
      return;
    }
    const start = narrator.mark();
    const passed: string[] = [];
    let isUnshown = false;
    let isCutShort = false;
    for (const { direction, to } of route) {
      const from = world.room();
      const eventful = this.act({ verb: "go", direction });
      const { lastLook } = story;
      isUnshown &&= world.room() === from;
      isCutShort = eventful && world.isPlayerIn(to) && to !== goal;
      if (eventful || !world.isPlayerIn(to) || to === goal || !lastLook) {
        break;
      }
      narrator.retract(lastLook.from, lastLook.to);
      passed.push(names.bare(world.room()));
      isUnshown = true;
    }
    const rest = narrator.retract(start);
    if (isUnshown) {
      passed.pop();
    }
    if (passed.length > 0) {
      const places =
        passed.length > 6
          ? [...passed.slice(0, 2), "…", ...passed.slice(-2)]
          : passed;
      messages.say("passing", { places: places.join(", ") }, "note");
    }
    if (isUnshown && !rules.endings.isOver()) {
      describeRoom(story);
    }
    narrator.add(rest);
    if (isCutShort && !rules.endings.isOver()) {
      messages.say(
        "walkStopped",
        { place: names.bare(world.room(goal)) },
        "note",
      );
    }
  }
}
