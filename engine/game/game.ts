import type { Pack, PackScenario } from "../pack/schema.ts";
import { QuestViewer } from "../quests/viewer.ts";
import { limits } from "../rules/limits.ts";
import { gameMessages, type GameMessage } from "../rules/messages.ts";
import type { SavedState } from "../rules/state.ts";
import type { ParagraphStyle } from "../rules/styled-text.ts";
import type { Values } from "../rules/template.ts";
import { nounActions, type NounAction } from "../story/menu.ts";
import { completeLine } from "../story/parser/completion.ts";
import { linkNouns } from "../story/parser/links.ts";
import type { Contest } from "./contest/contest.ts";
import type { Entrant } from "./contest/snapshot.ts";
import { standingOf, type Standing } from "./contest/standing.ts";
import type { Core, Identity } from "./core.ts";
import { coreOf, Features } from "./features.ts";
import type { Hints } from "./hints/hints.ts";
import type { Past } from "./hints/past.ts";
import { viewHud } from "./hud.ts";
import type { Intent } from "./intent.ts";
import type { Handled, Mode } from "./mode.ts";
import { Modes, type Habits, type ModeOptions } from "./modes.ts";
import type { HistoryEntry, Reply } from "./reply.ts";
import { Reporter, type Report } from "./report.ts";
import type { Relay } from "./scenario/scenario-mode.ts";
import type { StoryMode } from "./story/story-mode.ts";
import type {
  GameIO,
  HudView,
  Order,
  Panel,
  Placement,
  Selection,
  WorkshopQuery,
  WorkshopView,
} from "./views.ts";
import { viewWorkshop } from "./workshop/workshop.ts";

export interface GameOptions extends ModeOptions {
  readonly pack: Pack;
  readonly io: GameIO;
  /** Mark the words that name things in sight, for a front end in which they can be clicked. */
  readonly linkNouns?: boolean;
  /** The front end keeps no views up to date, so it is sent only the ones asked for, and the HUD of an ending. */
  readonly withoutPanes?: boolean;
  /** Called once for every print. */
  readonly record?: (entry: HistoryEntry) => void;
}

export interface Setup extends Identity {
  readonly tutorial: boolean;
  /** A scenario to play alone. Left out, the story, or else the first scenario. */
  readonly scenario?: string;
  /** An AI takes the player's seat too. */
  readonly unattended?: boolean;
}

/** A game in progress, as plain data. */
export interface Snapshot extends Identity {
  readonly state: SavedState;
  /** In a scenario. It is checked when it is loaded. */
  readonly settlement?: unknown;
  /** The other contenders of a shared match. */
  readonly company?: Entrant[];
}

/** The name that a new game suggests. */
export function suggestedName({ game, messages }: Pack): string {
  const replaced = messages.messages?.defaultName;
  return (
    game.playerName ??
    (typeof replaced === "string" ? replaced : gameMessages.defaultName)
  );
}

/** One playthrough: intents go in, and text and views come out through `GameIO`. */
export class Game {
  private readonly questViewer: QuestViewer;
  private reporter: Reporter | undefined;

  private constructor(
    private readonly options: GameOptions,
    private readonly core: Core,
    private readonly modes: Modes,
    /** The ids in its save that the pack no longer has. */
    private readonly lost: readonly string[] = [],
  ) {
    this.questViewer = new QuestViewer(core.log);
  }

  /** Begins a new game. An empty name stands for the one that the pack suggests. */
  static start(options: GameOptions, setup: Setup): Game {
    const { pack } = options;
    const { skirmish } = setup;
    const named = skirmish?.scenario ?? setup.scenario;
    const identity = {
      playerName: setup.playerName.trim() || suggestedName(pack),
      seed: setup.seed,
      ...(skirmish && { skirmish }),
    };
    const core = coreOf(pack, identity);
    const isStory = core instanceof Features && named === undefined;
    const scenario = isStory
      ? undefined
      : pack.scenarios.find(({ id }) => id === (named ?? id));
    if (!isStory && !scenario) {
      throw new Error(`“${pack.game.title}” has no such story or scenario.`);
    }
    const modes = new Modes(core, options, {
      unattended: setup.unattended ?? false,
      tutorials: setup.tutorial,
    });
    const game = new Game(options, core, modes);
    game.open(scenario);
    return game;
  }

  /** Goes on from a save, or throws `UnfitSave`. `history` gives undo back; the game does without it. */
  static resume(
    options: GameOptions,
    snapshot: Snapshot,
    history: readonly HistoryEntry[],
    { unattended = false }: Pick<Setup, "unattended"> = {},
  ): Game {
    const game = Game.restore(options, snapshot, history, {
      unattended,
      tutorials: !unattended,
    });
    // Rules that the author has added since may be due. A settlement's wait for its next tick.
    game.showWhole(game.modes.follow(game.story()?.catchUp()));
    return game;
  }

  /** Shows a contest that someone else runs. It sends no views yet. */
  static attend(
    options: GameOptions,
    contest: Contest,
    seat: number,
    relay: Relay,
  ): Game {
    const { core } = contest.nearest(seat);
    const modes = new Modes(core, options, {
      unattended: false,
      tutorials: false,
    });
    modes.show(contest, seat, relay);
    return new Game(options, core, modes);
  }

  private static restore(
    options: GameOptions,
    {
      playerName,
      seed,
      skirmish,
      seat,
      state,
      settlement,
      company = [],
    }: Snapshot,
    history: readonly HistoryEntry[],
    habits: Habits,
    alreadyTold: readonly string[] = [],
  ): Game {
    const core = coreOf(options.pack, {
      playerName,
      seed,
      ...(skirmish && { skirmish }),
      ...(seat !== undefined && { seat }),
    });
    const lost = core.rules.state.restore(state);
    const modes = new Modes(core, options, habits);
    modes.resume(settlement, company, history);
    const news = lost.filter((id) => !alreadyTold.includes(id));
    if (news.length > 0) {
      core.messages.say("lostFromSave", { ids: news.join(", ") }, "warning");
    }
    return new Game(options, core, modes, lost);
  }

  /**
   * The same play on an edited pack, or throws `UnfitSave` and leaves this game
   * as it is. It prints the room if that now reads differently.
   */
  reloaded(options: GameOptions, history: readonly HistoryEntry[]): Game {
    const game = Game.restore(
      options,
      { ...this.snapshot(), state: this.core.rules.state.saveWithMisfits() },
      history,
      this.modes.habits,
      this.lost,
    );
    game.showWhole(
      game.modes.follow(
        game.mode.carryOn(this.core.guide.view()?.step, this.mode.appearance()),
      ),
    );
    return game;
  }

  submit(intent: Intent): Reply {
    const { mode } = this;
    const handled = this.modes.handle(intent);
    this.print(handled.undoing);
    if (this.mode === mode) {
      this.sendChanges(handled.shows);
    } else {
      this.sendViews();
    }
    return { understood: handled.understood, request: handled.request };
  }

  /** Undefined in a story. */
  get contest(): Contest | undefined {
    return this.modes.scenario?.contest;
  }

  get seat(): number {
    return this.core.census.seat;
  }

  isSettlement(): boolean {
    return this.modes.scenario !== undefined;
  }

  /** Whether ticks move it on: a scenario that is not over and waits for no answer. */
  isRunning(): boolean {
    return this.modes.scenario?.isRunning() ?? false;
  }

  /** Runs a settlement, and sends the views once at the end. */
  tick(count: number): void {
    this.contest?.run(count);
    this.present();
  }

  /** Sends what has happened since the last views. */
  present(): void {
    this.print();
    this.sendChanges();
  }

  /** Prints where the game stands. It takes no turn. */
  look(): void {
    this.modes.look();
    this.print();
  }

  /** Prints one sentence of the catalogue. */
  tell(
    key: GameMessage,
    values?: Values,
    style: ParagraphStyle = "note",
  ): void {
    this.core.messages.say(key, values, style);
    this.print();
  }

  /** Prints a hint or a warning. */
  hint(word: (hints: Hints) => void): void {
    const { story } = this.modes;
    if (story) {
      word(story.hints);
      this.print();
    }
  }

  undoDeadEnd(steps: number): void {
    this.print(this.story()?.undoDeadEnd(steps));
    this.sendChanges();
  }

  past(): Past {
    const steps = this.story()?.history.changes() ?? [];
    return { snapshot: this.snapshot(), steps };
  }

  /** Prints what has been said, and sends every view whole. */
  showWhole(undoing?: Handled["undoing"]): void {
    this.print(undoing);
    this.sendViews();
  }

  /** Sends every view whole. */
  sendViews(): void {
    const { io, withoutPanes } = this.options;
    if (withoutPanes) {
      this.sendChanges();
      return;
    }
    this.questViewer.changes();
    io.setHud(this.hud());
    io.setMap(this.mode.map(true));
    io.setQuests(this.questViewer.whole());
  }

  snapshot(): Snapshot {
    const { identity, rules, census } = this.core;
    const { contest } = this;
    if (!contest) {
      return { ...identity, state: rules.state.save() };
    }
    const { entrants, settlement } = contest.snapshot();
    const company = entrants.filter(({ seat }) => seat !== census.seat);
    return {
      ...identity,
      state: rules.state.save(),
      settlement,
      ...(company.length > 0 && { company }),
    };
  }

  hud(): HudView {
    return viewHud(this.core, this.questViewer, this.mode.hud());
  }

  report(): Report {
    this.reporter ??= new Reporter(this.core);
    return this.reporter.report();
  }

  workshop(query: WorkshopQuery): WorkshopView {
    return viewWorkshop(this.core, this.modes.story?.features.story, query);
  }

  /** Throws in a story. The hash covers the settlement, the quests and the flags. */
  standing(): Standing {
    const { contest } = this;
    if (!contest) {
      throw new Error("Only a settlement has a standing.");
    }
    return standingOf(contest);
  }

  inspect(selection: Selection): Panel | null {
    return this.modes.scenario?.panels.of(selection) ?? null;
  }

  checkPlacement(order: Order): Placement {
    return (
      this.modes.scenario?.placement(order) ?? { problem: null, blocked: [] }
    );
  }

  complete(line: string): string[] {
    const scope = this.story()?.parser.scope();
    return scope && line.length <= limits.commandLength
      ? completeLine(scope, line)
      : [];
  }

  nounActions(noun: string): NounAction[] {
    const story = this.story()?.features.story;
    return story ? nounActions(story, noun) : [];
  }

  private get mode(): Mode {
    return this.modes.current;
  }

  /** Undefined during a scenario. */
  private story(): StoryMode | undefined {
    return this.isSettlement() ? undefined : this.modes.story;
  }

  private open(scenario: PackScenario | undefined): void {
    const { rules, messages, pack } = this.core;
    rules.narrator.quote(pack.game.title, "banner");
    if (pack.game.author !== undefined) {
      messages.say("byline", { author: pack.game.author }, "note");
    }
    rules.narrator.say(pack.game.welcome);
    this.modes.open(scenario);
    rules.state.forget(0);
    this.showWhole();
  }

  /** Prints what has been said, if anything has. */
  private print(undoing?: Handled["undoing"]): void {
    const { io, record } = this.options;
    const reply = this.core.rules.narrator.takeReply();
    if (reply.length > 0 || undoing?.changes || undoing?.advanced) {
      const scope = this.options.linkNouns
        ? this.story()?.parser.scope()
        : undefined;
      const text = scope ? linkNouns(scope, reply) : reply;
      record?.({ text, ...undoing });
      io.print(text);
    }
  }

  private sendChanges(shows?: Handled["shows"]): void {
    const { io, withoutPanes } = this.options;
    const map = !withoutPanes && this.mode.mapChanges();
    const quests = !withoutPanes && this.questViewer.changes();
    if (!withoutPanes || this.core.rules.endings.isOver()) {
      io.setHud(this.hud());
    }
    if (map) {
      io.setMap(map);
    }
    if (quests) {
      io.setQuests(quests);
    }
    if (shows?.includes("map")) {
      io.showMap(this.mode.map(false));
    }
    if (shows?.includes("quests")) {
      io.showQuests(this.questViewer.whole());
    }
  }
}
