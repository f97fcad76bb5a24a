import type { Catalogue } from "../rules/catalogue.ts";
import type { Rules } from "../rules/rules.ts";
import type { Tutorial, TutorialStep } from "./schema.ts";

export const tutorialMessages = {
  tutorialSkipped: "Tutorial skipped.",
};

/** The two kinds of move that a step can expect besides an action. */
export const moveByDirection = "go_direction";
export const moveByName = "go_to_room";

/** One understood command, as the tutorial sees it. */
export interface Attempt {
  /** Every name under which a step may expect it. */
  readonly names: readonly string[];
  /** How many objects the player named. */
  readonly objects: number;
}

export interface TutorialView {
  /** Counts from 0. */
  readonly step: number;
  readonly steps: number;
  readonly instruction: string;
}

function asWritten(word: string): string {
  return word;
}

/** Leads the player through the tutorial's steps. It is not part of the state, so nothing of it is saved. */
export class Guide {
  private position: number | null = null;
  private tutorial: Tutorial = {};
  private actionOf = asWritten;
  private readonly messages: Catalogue<keyof typeof tutorialMessages>;

  constructor(private readonly rules: Rules) {
    this.messages = rules.catalogue(tutorialMessages);
  }

  isRunning(): boolean {
    return this.position !== null && !this.rules.endings.isOver();
  }

  /** `actionOf` gives the action that a word is a synonym of. */
  begin(tutorial: Tutorial, actionOf = asWritten): void {
    this.resume(tutorial, 0, actionOf);
    this.say(this.tutorial.intro);
    this.moveTo(0);
  }

  /** Goes on at a step, in silence. */
  resume(tutorial: Tutorial, step: number, actionOf = asWritten): void {
    this.tutorial = tutorial;
    this.actionOf = actionOf;
    this.position = tutorial.steps?.[step] ? step : null;
  }

  /** Ends it in silence. */
  stop(): void {
    this.position = null;
  }

  skip(): void {
    this.stop();
    this.messages.say("tutorialSkipped", {}, "tutorial");
  }

  /** Returns whether it met the current step. */
  observe({ names, objects }: Attempt): boolean {
    const step = this.current();
    if (
      !step ||
      !names.includes(this.actionOf(step.expect)) ||
      objects < (step.minArgs ?? 0)
    ) {
      return false;
    }
    this.say(step.confirm);
    this.moveTo((this.position ?? 0) + 1);
    return true;
  }

  hint(): void {
    this.say(this.current()?.hint);
  }

  view(): TutorialView | null {
    const step = this.current();
    if (!step) {
      return null;
    }
    const instruction = this.rules.narrator.plain(step.instruction);
    return {
      step: this.position ?? 0,
      steps: this.tutorial.steps?.length ?? 0,
      instruction,
    };
  }

  private current(): TutorialStep | undefined {
    return this.isRunning()
      ? this.tutorial.steps?.[this.position ?? 0]
      : undefined;
  }

  private moveTo(position: number): void {
    const step = this.tutorial.steps?.[position];
    this.position = step ? position : null;
    this.say(step ? step.instruction : this.tutorial.closingTips);
  }

  private say(text: Tutorial["intro"]): void {
    this.rules.narrator.say(text, "tutorial");
  }
}
