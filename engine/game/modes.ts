import type { PackScenario } from "../pack/schema.ts";
import { UnfitSave } from "../settlement/save-parts.ts";
import { resumeContest } from "./contest/assembly.ts";
import { Contest } from "./contest/contest.ts";
import type { Entrant } from "./contest/snapshot.ts";
import { foundVenue } from "./contest/venue.ts";
import type { Core } from "./core.ts";
import { Features } from "./features.ts";
import type { Intent } from "./intent.ts";
import type { Handled, Mode } from "./mode.ts";
import { dueScenario } from "./scenario/outcomes.ts";
import type { HistoryEntry } from "./reply.ts";
import { ScenarioLines, type Standins } from "./scenario/scenario-lines.ts";
import { ScenarioMode, type Relay } from "./scenario/scenario-mode.ts";
import { StoryMode } from "./story/story-mode.ts";

export interface ModeOptions extends Standins {
  /** Keep the trace of each command, for the Workshop. */
  readonly traces?: boolean;
}

/** What a sitting knows that a save does not hold. */
export interface Habits {
  /** An AI takes the player's seat too. */
  readonly unattended: boolean;
  /** A scenario's first attempt begins with its tutorial. */
  readonly tutorials: boolean;
  /** Where the story's tutorial waits during a scenario. */
  readonly storyStep?: number;
}

/** The story and the scenario on show, and the way from one to the other. */
export class Modes {
  readonly story: StoryMode | undefined;
  scenario: ScenarioMode | undefined;

  constructor(
    private readonly core: Core,
    private readonly options: ModeOptions,
    public habits: Habits,
  ) {
    this.story =
      core instanceof Features
        ? new StoryMode(core, options.traces)
        : undefined;
  }

  get current(): Mode {
    const mode = this.scenario ?? this.story;
    if (!mode) {
      throw new Error("This game has neither a story nor a scenario on show.");
    }
    return mode;
  }

  /** Begins a new game with its story, or with a scenario played alone. */
  open(scenario: PackScenario | undefined): void {
    if (scenario) {
      this.core.census.alone.set("", true);
      this.enter(scenario);
    } else {
      this.story?.open(this.habits.tutorials);
      this.enterIfDue();
    }
  }

  /** Takes in a state that has been restored, or throws `UnfitSave`. AIs play for the company. */
  resume(
    settlement: unknown,
    company: readonly Entrant[],
    history: readonly HistoryEntry[],
  ): void {
    const { core, story } = this;
    if (settlement !== undefined) {
      const away = [...this.away(), ...company.map(({ seat }) => seat)];
      const contest = resumeContest(core, settlement, company, away);
      if (this.show(contest).contender.leadsToStory()) {
        story?.resume([]);
      }
    } else if (story) {
      story.resume(history);
    } else {
      throw new UnfitSave(
        "This save is of a story, and the game no longer has one.",
      );
    }
  }

  handle(intent: Intent): Handled {
    const { scenario } = this;
    if (scenario && intent.type === "continue") {
      const understood = this.leave();
      const undoing = understood ? { advanced: understood } : {};
      return { understood, request: null, undoing };
    }
    const typed =
      intent.type === "line" ? this.lines()?.handle(intent.text) : undefined;
    if (typed) {
      // Nobody is looking at the result.
      return this.leave() ? { ...typed, undoing: { advanced: true } } : typed;
    }
    const handled = this.current.handle(intent);
    const undoing = this.follow(handled.undoing);
    return undoing === handled.undoing ? handled : { ...handled, undoing };
  }

  /** After a step of the story: begins the scenario that it asked for, and then the step cannot be undone. */
  follow(undoing: Handled["undoing"]): Handled["undoing"] {
    return this.enterIfDue() ? { advanced: true } : undoing;
  }

  look(): void {
    this.current.look();
    this.prompt();
  }

  show(
    contest: Contest,
    seat = this.core.census.seat,
    relay?: Relay,
  ): ScenarioMode {
    this.scenario = new ScenarioMode(contest, seat, relay);
    return this.scenario;
  }

  private lines(): ScenarioLines | undefined {
    return (
      this.scenario &&
      new ScenarioLines(this.scenario, this.story, this.options)
    );
  }

  private prompt(): void {
    if (this.options.textOnly) {
      this.lines()?.prompt();
    }
  }

  private away(): number[] {
    return this.habits.unattended ? [this.core.census.seat] : [];
  }

  private enterIfDue(): boolean {
    const due = this.scenario ? undefined : dueScenario(this.core);
    if (due) {
      const storyStep = this.core.guide.view()?.step;
      this.habits = { ...this.habits, storyStep };
      this.story?.stepAside();
      this.enter(due);
    }
    return due !== undefined;
  }

  private enter(scenario: PackScenario): void {
    const { core, habits, options } = this;
    const isFirstTry = core.census.results.is(scenario.id, "");
    this.show(
      new Contest(foundVenue(core, scenario), [core], this.away()),
    ).open(habits.tutorials && isFirstTry && !options.textOnly);
    this.prompt();
  }

  /** Goes on from a finished scenario. Returns whether there was anything to go on to. */
  private leave(): boolean {
    const { core, scenario, story } = this;
    if (!scenario?.outcome()?.continues) {
      return false;
    }
    const due = dueScenario(core);
    if (story && scenario.contender.leadsToStory()) {
      this.scenario = undefined;
      core.census.follow(undefined);
      story.comeBack(this.habits.storyStep);
      this.enterIfDue();
    } else if (due) {
      this.enter(due);
    }
    return true;
  }
}
