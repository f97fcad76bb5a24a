import { limits } from "../../rules/limits.ts";
import { plainText } from "../../rules/styled-text.ts";
import { arrive, describeRoom } from "../../story/describe.ts";
import { Parser } from "../../story/parser/parser.ts";
import { viewScene } from "../../story/scene.ts";
import { inputFor } from "./clicks.ts";
import { Commands, LineOutcome } from "./commands.ts";
import type { Features } from "../features.ts";
import { Hints } from "../hints/hints.ts";
import { UndoHistory } from "./undo-history.ts";
import type { Intent } from "../intent.ts";
import { notHandled, type Handled, type Mode } from "../mode.ts";
import { dueScenario } from "../scenario/outcomes.ts";
import type { HistoryEntry } from "../reply.ts";
import { Turns } from "./turns.ts";
import type { MapView } from "../views.ts";
import { applyEdit, wordingOfEdit } from "../workshop/editing.ts";

/** A story turn: parse, act, consequences, tutorial. */
export class StoryMode implements Mode {
  readonly parser: Parser;
  readonly hints: Hints;
  readonly history: UndoHistory;
  private readonly turns: Turns;
  readonly commands: Commands;

  constructor(
    readonly features: Features,
    private readonly traces = false,
  ) {
    const { rules, story, guide } = features;
    this.parser = new Parser(
      story,
      (verb) => verb !== "skip" || guide.isRunning(),
    );
    this.history = new UndoHistory(rules.state);
    this.hints = new Hints(features);
    this.turns = new Turns(features);
    this.commands = new Commands(features, this.turns, this.history);
  }

  open(tutorial: boolean): void {
    const { rules, story, guide, pack } = this.features;
    arrive(story, "");
    this.turns.consequences.update();
    if (tutorial && !rules.endings.isOver()) {
      guide.begin(pack.tutorial, (word) => story.lexicon.actionOf(word));
    }
  }

  /** Takes in a state that has been restored. */
  resume(history: readonly HistoryEntry[]): void {
    this.features.story.resume();
    this.turns.takeBearings();
    this.history.recall(history);
  }

  carryOn(tutorialStep: number | undefined, seen: string): Handled["undoing"] {
    this.resumeTutorial(tutorialStep);
    if (this.appearance() !== seen) {
      this.look();
    }
    return this.catchUp();
  }

  /** A scenario begins. */
  stepAside(): void {
    this.features.guide.stop();
    this.history.clear();
  }

  /** A scenario is over. The room is shown once, unless another scenario follows at once. */
  comeBack(tutorialStep: number | undefined): void {
    const { features } = this;
    const { story } = features;
    const { lastLook } = story;
    this.turns.consequences.takeBearings();
    this.resumeTutorial(tutorialStep);
    features.comeBack();
    if (story.lastLook === lastLook && !dueScenario(features)) {
      describeRoom(story);
    }
    this.turns.consequences.update();
    if (!dueScenario(features)) {
      this.listChoices();
    }
    this.history.clear();
  }

  /** Runs the rules that are due without a turn, as after an edit of the pack. */
  catchUp(): Handled["undoing"] {
    return this.outOfTurn("…", () => undefined);
  }

  appearance(): string {
    const { narrator } = this.features.rules;
    const mark = narrator.mark();
    this.look();
    return plainText(narrator.retract(mark));
  }

  handle(intent: Intent): Handled {
    const { rules, guide, messages, story } = this.features;
    if (intent.type === "line" && intent.text.length > limits.commandLength) {
      messages.say(
        "commandTooLong",
        { limit: limits.commandLength },
        "warning",
      );
      return notHandled;
    }
    if (intent.type === "edit") {
      const line = wordingOfEdit(intent.edit);
      rules.narrator.quote(line, "input");
      const undoing = this.outOfTurn(line, () =>
        applyEdit(this.features, story, intent.edit),
      );
      return { understood: true, request: null, undoing };
    }
    story.trace = this.traces ? [] : undefined;
    const { line, commands } = inputFor(this.features, this.parser, intent);
    if (line === "") {
      return notHandled;
    }
    const outcome = new LineOutcome();
    const journalled = rules.state.mark();
    this.history.begin(line);
    rules.narrator.quote(line, "input");
    for (const parsed of commands) {
      if (
        !this.commands.carryOut(parsed, outcome) ||
        dueScenario(this.features)
      ) {
        break;
      }
    }
    const stays = !dueScenario(this.features);
    if (stays && outcome.missedStep && !outcome.request) {
      guide.hint();
    }
    if (
      stays &&
      (this.parser.isAsking() || rules.state.mark() !== journalled)
    ) {
      this.listChoices();
    }
    const { understood, request, shows } = outcome;
    return { understood, request, shows, undoing: this.history.finish() };
  }

  undoDeadEnd(steps: number): Handled["undoing"] {
    this.history.begin("");
    this.commands.undo(steps, "deadEndUndone");
    this.look();
    return this.history.finish();
  }

  look(): void {
    if (this.features.rules.endings.isOver()) {
      this.turns.consequences.announceEnding();
    } else {
      describeRoom(this.features.story);
      this.listChoices();
    }
  }

  hud(): ReturnType<Mode["hud"]> {
    return {
      scene: viewScene(this.features.story),
      settlement: null,
      choices: this.parser.choices(),
      speech: null,
      outcome: null,
      canUndo: this.history.canUndo(),
    };
  }

  map(sent: boolean): MapView {
    const { map } = this.features.story;
    if (sent) {
      map.changes();
    }
    return map.whole();
  }

  mapChanges(): MapView | null {
    return this.features.story.map.changes();
  }

  listChoices(): void {
    for (const [index, choice] of this.parser.choices().entries()) {
      this.features.story.messages.say(
        "choice",
        { number: index + 1, choice },
        "choice",
      );
    }
  }

  /** A change that takes no turn, with its consequences, as one step of undo. */
  private outOfTurn(line: string, change: () => void): Handled["undoing"] {
    this.history.begin(line);
    if (!this.features.rules.endings.isOver()) {
      change();
      this.turns.consequences.update();
    }
    return this.history.finish();
  }

  private resumeTutorial(step: number | undefined): void {
    const { guide, pack, story } = this.features;
    if (step !== undefined) {
      guide.resume(pack.tutorial, step, (word) => story.lexicon.actionOf(word));
    }
  }
}
