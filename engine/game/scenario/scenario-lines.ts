import { questMoves } from "../../quests/view.ts";
import { limits } from "../../rules/limits.ts";
import { ticksPerSecond } from "../../settlement/records.ts";
import type { Parsed } from "../../story/parser/parser.ts";
import { LineOutcome } from "../story/commands.ts";
import { notHandled, type Handled } from "../mode.ts";
import type { ScenarioMode } from "./scenario-mode.ts";
import type { StoryMode } from "../story/story-mode.ts";

/** How a front end gets through a scenario that nobody plays with the mouse. */
export interface Standins {
  /** It cannot show a match, so `wait` and `continue` have an AI play the player's seat. */
  readonly textOnly?: boolean;
  /** Whether `win scenario` and `lose scenario` end a scenario just now. For scripts and replays, never for a player. */
  readonly takesOutcomes?: () => boolean;
}

/** The most game time that one `wait` runs. */
const minutesPerWait = 30;

const givenOutcomes = new Map([
  ["win scenario", "won"],
  ["lose scenario", "lost"],
] as const);

/** The commands about the game that mean the same as in the story. */
const storyCommands = new Set<string>([
  "save",
  "load",
  "restart",
  "menu",
  "quit",
  "quests",
  "score",
  "undo",
  "hint",
]);

/** Typed lines in a scenario. The story, if there is one, lends its parser. */
export class ScenarioLines {
  constructor(
    private readonly mode: ScenarioMode,
    private readonly story: StoryMode | undefined,
    private readonly standins: Standins,
  ) {}

  /** Undefined if this front end has no use for the line. */
  handle(text: string): Handled | undefined {
    const { mode, standins } = this;
    const line = text.trim();
    const words = line.toLowerCase().split(/\s+/u).join(" ");
    const given = [...givenOutcomes].find(([phrase]) => phrase === words)?.[1];
    const isScripted = standins.takesOutcomes?.() ?? false;
    if (
      !(isScripted || standins.textOnly) ||
      line.length > limits.commandLength
    ) {
      return undefined;
    }
    if (line === "") {
      return notHandled;
    }
    const { rules } = mode.core;
    const outcome = new LineOutcome();
    const before = this.progress();
    rules.narrator.quote(line, "input");
    if (given && isScripted) {
      mode.contender.grant(given);
      outcome.understood = true;
    } else if (words === "continue" || words === "wait") {
      this.wait(outcome);
    } else {
      this.readAll(line, outcome);
    }
    const advanced = this.progress() !== before;
    if (standins.textOnly && (advanced || !outcome.understood)) {
      this.prompt();
    }
    const { understood, request, shows } = outcome;
    return {
      understood,
      request,
      shows,
      undoing: advanced ? { advanced } : {},
    };
  }

  /** Says what can be typed now. */
  prompt(): void {
    const { mode } = this;
    if (mode.contender.choices().length > 0) {
      this.story?.listChoices();
    } else if (mode.isRunning()) {
      mode.contender.messages.say("understudy", {}, "note");
    }
  }

  /** Differs after anything that a save would have to hold. */
  private progress(): string {
    const { contest, core } = this.mode;
    return JSON.stringify([contest.settlement.tick, core.rules.state.save()]);
  }

  private readAll(line: string, outcome: LineOutcome): void {
    for (const parsed of this.story?.parser.read(line) ?? []) {
      if (!this.carryOut(parsed, outcome) || this.mode.outcome()) {
        return;
      }
    }
  }

  /** Returns whether the rest of the line should follow. */
  private carryOut(parsed: Parsed, outcome: LineOutcome): boolean {
    const { mode, story } = this;
    if (parsed.kind === "choice") {
      outcome.understood = true;
      return mode.contender.choose(parsed.number);
    }
    if (parsed.kind !== "read") {
      return false;
    }
    const move = questMoves.find((one) => one === parsed.verb);
    if (parsed.verb === "wait") {
      this.wait(outcome);
    } else if (move) {
      outcome.understood = mode.handle({
        type: "quest",
        move,
        quest: parsed.target ?? "",
      }).understood;
    } else if (parsed.verb === "look" || parsed.verb === "help") {
      outcome.understood = true;
      mode.look();
      this.prompt();
    } else {
      return (
        storyCommands.has(parsed.verb) &&
        (story?.commands.carryOut(parsed, outcome) ?? false)
      );
    }
    return true;
  }

  private wait(outcome: LineOutcome): void {
    const { mode } = this;
    outcome.understood = true;
    if (!mode.isRunning()) {
      mode.look();
      this.prompt();
      return;
    }
    mode.contender.messages.say("understudyPlays", {}, "note");
    mode.contest.delegate(mode.contender, minutesPerWait * 60 * ticksPerSecond);
    if (mode.isRunning()) {
      mode.contender.messages.say(
        "undecided",
        { minutes: minutesPerWait },
        "note",
      );
    }
  }
}
