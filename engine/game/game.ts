import type { Pack } from "../pack/schema.ts";
import { QuestViewer } from "../quests/viewer.ts";
import { limits } from "../rules/limits.ts";
import { gameMessages, type GameMessage } from "../rules/messages.ts";
import type { SavedState } from "../rules/state.ts";
import type { ParagraphStyle } from "../rules/styled-text.ts";
import type { Values } from "../rules/template.ts";
import { describeRoom, noticeSurroundings } from "../story/describe.ts";
import { nounActions, type NounAction } from "../story/menu.ts";
import { completeLine } from "../story/parser/completion.ts";
import { linkNouns } from "../story/parser/links.ts";
import { Parser } from "../story/parser/parser.ts";
import { inputFor } from "./clicks.ts";
import { Commands, LineOutcome } from "./commands.ts";
import { Features, type Identity } from "./features.ts";
import { UndoHistory } from "./history.ts";
import { viewHud } from "./hud.ts";
import type { Intent } from "./intent.ts";
import type { HistoryEntry, Reply, Report } from "./reply.ts";
import { reportOn } from "./report.ts";
import { Turns } from "./turns.ts";
import type { GameIO, HudView } from "./views.ts";

export interface GameOptions {
  readonly pack: Pack;
  readonly io: GameIO;
  /** Mark the words that name things in sight, for a front end in which they can be clicked. */
  readonly linkNouns?: boolean;
  /** Called once for every print. */
  readonly record?: (entry: HistoryEntry) => void;
}

/** A game in progress, as plain data. */
export interface Snapshot extends Identity {
  readonly state: SavedState;
}

export type MessageKey = GameMessage;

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
  private readonly features: Features;
  private readonly parser: Parser;
  private readonly history: UndoHistory;
  private readonly turns: Turns;
  private readonly commands: Commands;
  private readonly questViewer: QuestViewer;

  private constructor(
    private readonly options: GameOptions,
    identity: Identity,
  ) {
    this.features = new Features(options.pack, identity);
    const { rules, story, guide, log } = this.features;
    this.parser = new Parser(
      story,
      (verb) => verb !== "skip" || guide.isRunning(),
    );
    this.history = new UndoHistory(rules.state);
    this.turns = new Turns(this.features);
    this.commands = new Commands(this.features, this.turns, this.history);
    this.questViewer = new QuestViewer(log);
  }

  /** Begins a new game. An empty name stands for the one that the pack suggests. */
  static start(
    options: GameOptions,
    setup: Identity & { tutorial: boolean },
  ): Game {
    const playerName = setup.playerName.trim() || suggestedName(options.pack);
    const game = new Game(options, { playerName, seed: setup.seed });
    game.open(setup.tutorial);
    return game;
  }

  /** Goes on from a save. `history` gives undo back; the game does without it. */
  static resume(
    options: GameOptions,
    { playerName, seed, state }: Snapshot,
    history: readonly HistoryEntry[],
  ): Game {
    const game = new Game(options, { playerName, seed });
    const { rules, story } = game.features;
    const lost = rules.state.restore(state);
    story.resume();
    game.turns.takeBearings();
    game.history.recall(history);
    if (lost.length > 0) {
      game.tell("lostFromSave", { ids: lost.join(", ") }, "warning");
    }
    game.sendViews();
    return game;
  }

  submit(intent: Intent): Reply {
    const { rules, guide } = this.features;
    if (intent.type === "line" && intent.text.length > limits.commandLength) {
      this.tell("commandTooLong", { limit: limits.commandLength }, "warning");
      return { understood: false, request: null };
    }
    const { line, commands } = inputFor(this.features, this.parser, intent);
    if (line === "") {
      return { understood: false, request: null };
    }
    const outcome = new LineOutcome();
    const journalled = rules.state.mark();
    this.history.begin(line);
    rules.narrator.quote(line, "input");
    for (const parsed of commands) {
      if (!this.commands.carryOut(parsed, outcome)) {
        break;
      }
    }
    if (outcome.missedStep && !outcome.request) {
      guide.hint();
    }
    if (this.parser.isAsking() || rules.state.mark() !== journalled) {
      this.listChoices();
    }
    this.print(this.history.finish());
    this.sendChanges(outcome);
    return { understood: outcome.understood, request: outcome.request };
  }

  /** Prints where the game stands. It takes no turn. */
  look(): void {
    if (this.features.rules.endings.isOver()) {
      this.turns.announceEnding();
    } else {
      describeRoom(this.features.story);
      this.listChoices();
    }
    this.print();
  }

  /** Prints one sentence of the catalogue. */
  tell(key: MessageKey, values?: Values, style: ParagraphStyle = "note"): void {
    this.features.messages.say(key, values, style);
    this.print();
  }

  /** Sends every view whole. */
  sendViews(): void {
    const { io } = this.options;
    const { map } = this.features.story;
    map.changes();
    this.questViewer.changes();
    io.setHud(this.hud());
    io.setMap(map.whole());
    io.setQuests(this.questViewer.whole());
  }

  snapshot(): Snapshot {
    return {
      ...this.features.identity,
      state: this.features.rules.state.save(),
    };
  }

  hud(): HudView {
    return viewHud(this.features, this.questViewer, {
      choices: this.parser.choices(),
      canUndo: this.history.canUndo(),
    });
  }

  report(): Report {
    return reportOn(this.features);
  }

  complete(line: string): string[] {
    return line.length > limits.commandLength
      ? []
      : completeLine(this.parser.scope(), line);
  }

  nounActions(noun: string): NounAction[] {
    return nounActions(this.features.story, noun);
  }

  private open(tutorial: boolean): void {
    const { rules, story, guide, messages, pack } = this.features;
    rules.narrator.quote(pack.game.title, "banner");
    if (pack.game.author !== undefined) {
      messages.say("byline", { author: pack.game.author }, "note");
    }
    rules.narrator.say(pack.game.welcome);
    noticeSurroundings(story);
    this.turns.update();
    if (tutorial && !rules.endings.isOver()) {
      guide.begin();
    }
    rules.state.forget(0);
    this.print();
    this.sendViews();
  }

  private listChoices(): void {
    for (const [index, choice] of this.parser.choices().entries()) {
      this.features.story.messages.say(
        "choice",
        { number: index + 1, choice },
        "choice",
      );
    }
  }

  private print(undoing?: Omit<HistoryEntry, "text">): void {
    const { io, record } = this.options;
    const reply = this.features.rules.narrator.takeReply();
    const text = this.options.linkNouns
      ? linkNouns(this.parser.scope(), reply)
      : reply;
    record?.({ text, ...undoing });
    io.print(text);
  }

  private sendChanges({ shows }: LineOutcome): void {
    const { io } = this.options;
    const { map } = this.features.story;
    const rooms = map.changes();
    const quests = this.questViewer.changes();
    io.setHud(this.hud());
    if (rooms) {
      io.setMap(rooms);
    }
    if (quests) {
      io.setQuests(quests);
    }
    if (shows.has("map")) {
      io.showMap(map.whole());
    }
    if (shows.has("quests")) {
      io.showQuests(this.questViewer.whole());
    }
  }
}
