import { limits } from "../rules/limits.ts";
import type { Core } from "./core.ts";

/** How much of a runaway loop's text is shown. */
const loopParagraphs = 10;

/** What follows from any change, in a story or a settlement: triggers, then quests, then endings. */
export class Consequences {
  private announcedXp = 0;

  constructor(private readonly core: Core) {}

  /** After undo or load, when the state is not the result of play. */
  takeBearings(): void {
    this.announcedXp = this.core.rules.levels.xp();
  }

  update(turnPassed = false): void {
    if (turnPassed && !this.core.rules.endings.isOver()) {
      this.core.triggers.tick();
    }
    this.runRules(turnPassed);
    this.core.settle();
    this.core.tidy();
    this.announceEnding();
  }

  runRules(turnPassed: boolean): void {
    const { endings, narrator } = this.core.rules;
    this.cascade(turnPassed);
    if (!narrator.isMute) {
      this.announceExperience();
    }
    if (!endings.isOver()) {
      endings.update();
    }
  }

  announceEnding(): void {
    const { rules, messages } = this.core;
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

  private cascade(turnPassed: boolean): void {
    const { rules, triggers, quests, messages } = this.core;
    const mark = rules.narrator.mark();
    let repeats = 0;
    for (
      let first = true, busy = true;
      busy && !rules.endings.isOver();
      first = false
    ) {
      const before = rules.state.mark();
      const fired = triggers.runRound(turnPassed && first);
      if (fired.length > 0 && !rules.narrator.isMute) {
        this.core.settle();
      }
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
  }

  announceExperience(): void {
    const { rules, messages } = this.core;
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
}
