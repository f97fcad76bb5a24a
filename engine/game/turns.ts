import { limits } from "../rules/limits.ts";
import type { Act } from "../story/actions/verb.ts";
import { verbOf } from "../story/actions/table.ts";
import { describeRoom, noticeSurroundings } from "../story/describe.ts";
import { findRoute } from "../story/map/route.ts";
import type { Features } from "./features.ts";

/** How much of a runaway loop's text is shown. */
const loopParagraphs = 10;

/** Runs what takes time, and everything that follows from it: triggers, then quests, then endings. */
export class Turns {
  private announcedXp = 0;

  constructor(private readonly features: Features) {}

  /** After undo or load, when the state is not the result of a turn. */
  takeBearings(): void {
    this.announcedXp = this.features.rules.levels.xp();
    this.features.story.takeBearings();
  }

  /** Returns whether anything happened that a walk should stop for. */
  act(act: Act): boolean {
    const { story } = this.features;
    const reactionsBefore = story.reactions.count;
    if (!verbOf(act.verb).passive) {
      story.conversation.end();
    }
    story.stages.run(act);
    return this.pass() || story.reactions.count > reactionsBefore;
  }

  /** Ends a turn in which the player has done something. Returns whether a trigger or quest had anything to say. */
  pass(): boolean {
    const { rules, story } = this.features;
    noticeSurroundings(story);
    rules.passTurn();
    if (!rules.endings.isOver()) {
      story.walkers.walk();
    }
    const mark = rules.narrator.mark();
    this.update(true);
    return rules.narrator.mark() > mark;
  }

  update(turnPassed = false): void {
    const { rules, story } = this.features;
    this.cascade(turnPassed);
    this.announceExperience();
    if (!rules.endings.isOver()) {
      rules.endings.update();
    }
    story.conversation.tidy();
    this.announceEnding();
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

  private cascade(turnPassed: boolean): void {
    const { rules, triggers, quests, story, messages } = this.features;
    const mark = rules.narrator.mark();
    let repeats = 0;
    for (
      let first = true, busy = true;
      busy && !rules.endings.isOver();
      first = false
    ) {
      const before = rules.state.mark();
      const fired = triggers.runRound(turnPassed && first);
      noticeSurroundings(story);
      quests.update();
      busy = rules.state.mark() > before;
      if (
        fired.some((trigger) => trigger.repeat) &&
        ++repeats >= limits.updateRounds
      ) {
        rules.narrator.retract(
          Math.min(mark + loopParagraphs, rules.narrator.mark()),
        );
        const names = fired.map(
          (trigger) => trigger.id ?? JSON.stringify(trigger.when),
        );
        messages.say(
          "triggerLoop",
          { triggers: names.join(", "), limit: limits.updateRounds },
          "warning",
        );
        return;
      }
    }
    this.features.log.retrack();
  }

  private announceExperience(): void {
    const { rules, messages } = this.features;
    const { levels } = rules;
    const before = this.announcedXp;
    this.announcedXp = levels.xp();
    if (levels.ladder.length > 0 && levels.xp() > before) {
      messages.say("experience", { amount: levels.xp() - before }, "note");
      const level = levels.current();
      if (level > levels.current(before)) {
        messages.say(
          "levelReached",
          { level, title: levels.ladder[level - 1]?.title },
          "heading",
        );
      }
    }
  }

  announceEnding(): void {
    const { rules, messages } = this.features;
    const ending = rules.endings.reached();
    if (ending) {
      rules.narrator.add(
        ending.title === undefined
          ? messages.render("theEnd", {}, "banner")
          : rules.narrator.render(ending.title, "banner"),
      );
      rules.narrator.say(ending.text);
    }
  }
}
