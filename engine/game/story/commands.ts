import { playMove } from "../../quests/moves.ts";
import { questMoves, type QuestMove } from "../../quests/view.ts";
import type { Act } from "../../story/actions/verb.ts";
import { describeExits } from "../../story/describe.ts";
import { actsOf, type Reading } from "../../story/parser/reading.ts";
import type { Parsed } from "../../story/parser/parser.ts";
import { actionOf, actOf } from "../../story/wording.ts";
import type { Thing } from "../../story/world/things.ts";
import { moveByDirection, moveByName } from "../../tutorial/guide.ts";
import type { Features } from "../features.ts";
import type { UndoHistory } from "./undo-history.ts";
import { questCount, questsDone, viewLevel } from "../hud.ts";
import { dueScenario } from "../scenario/outcomes.ts";
import type { Request } from "../reply.ts";
import type { Turns } from "./turns.ts";

/** What one line has come to so far. */
export class LineOutcome {
  understood = false;
  request: Request | null = null;
  readonly shows: ("map" | "quests")[] = [];
  /** Its last command was understood, but was not the tutorial's step. */
  missedStep = false;
}

const afterTheEnd = new Set([
  "undo",
  "undoDeadEnd",
  "save",
  "load",
  "restart",
  "menu",
  "quit",
  "help",
  "map",
  "quests",
  "score",
]);

/** Carries out parsed commands, whether they were typed or clicked. */
export class Commands {
  constructor(
    private readonly features: Features,
    private readonly turns: Turns,
    private readonly history: UndoHistory,
  ) {}

  /** Returns whether the rest of the line should follow. */
  carryOut(parsed: Parsed, outcome: LineOutcome): boolean {
    const { rules, messages } = this.features;
    if (parsed.kind === "failed") {
      this.explain(parsed, outcome);
      return false;
    }
    outcome.understood = true;
    if (
      rules.endings.isOver() &&
      !(
        parsed.kind === "read" &&
        !parsed.isAction &&
        afterTheEnd.has(parsed.verb)
      )
    ) {
      messages.say("gameOver", {}, "note");
      return false;
    }
    if (parsed.kind !== "read") {
      return parsed.kind === "choice" && this.choose(parsed.number, outcome);
    }
    const room = this.features.story.world.room();
    if (parsed.isAction) {
      this.act(parsed);
    } else {
      this.command(parsed, outcome);
    }
    const moved = this.features.story.world.room() !== room;
    this.teach(parsed, moved, outcome);
    const isMove =
      parsed.verb === "go" ||
      parsed.verb === "back" ||
      parsed.verb === "travel";
    const isStuck =
      isMove &&
      !parsed.actor &&
      (parsed.target === undefined
        ? !moved
        : !this.features.story.world.isPlayerIn(parsed.target));
    return (
      !isStuck &&
      !outcome.request &&
      !(parsed.isAction && rules.endings.isOver())
    );
  }

  private explain(
    failure: Parsed & { kind: "failed" },
    outcome: LineOutcome,
  ): void {
    const { story, rules, messages } = this.features;
    const { verb = "", message } = failure;
    const reaction =
      message === "tooDarkToFind"
        ? story.reactions.findInDark(verb, story.world.room())
        : undefined;
    if (rules.endings.isOver()) {
      messages.say("gameOver", {}, "note");
    } else if (reaction) {
      story.reactions.run(reaction);
      this.turns.pass();
      outcome.understood = true;
    } else {
      story.messages.say(message, failure.values);
      outcome.understood ||= failure.understood ?? false;
    }
  }

  private choose(number: number, outcome: LineOutcome): boolean {
    const { conversation, messages } = this.features.story;
    const choice = conversation.numbered(conversation.choices(), number);
    if (!choice) {
      return false;
    }
    const { narrator } = this.features.rules;
    const mark = narrator.mark();
    conversation.choose(choice);
    this.turns.pass();
    if (narrator.mark() === mark && !conversation.partner()) {
      messages.say("farewell");
    }
    outcome.missedStep = true;
    return !this.features.rules.endings.isOver();
  }

  private act(reading: Reading): void {
    const { story, rules } = this.features;
    const room = story.world.room();
    if (reading.assumed) {
      story.messages.say(
        "assumed",
        { object: story.names.the(reading.assumed) },
        "note",
      );
    }
    for (const act of actsOf(reading)) {
      if (
        rules.endings.isOver() ||
        story.world.room() !== room ||
        dueScenario(this.features)
      ) {
        return;
      }
      if (reading.group && act.object) {
        this.actLabelled(act, act.object);
      } else {
        this.turns.act(act);
      }
    }
  }

  /** One of several objects: its answer begins with its name. */
  private actLabelled(act: Act, object: Thing): void {
    const { story, rules } = this.features;
    const label = {
      text: `${story.messages.plain("eachObject", { noun: story.names.bare(object) })} `,
    };
    const mark = rules.narrator.mark();
    if (actOf(story, actionOf(act))) {
      this.turns.act(act);
    } else {
      story.messages.say("notHere");
    }
    const [first, ...rest] = rules.narrator.retract(mark);
    const joins = first?.style === "prose" || first?.style === "note";
    rules.narrator.add(
      joins
        ? [{ ...first, spans: [label, ...first.spans] }]
        : [{ style: "prose", spans: [label] }, ...(first ? [first] : [])],
    );
    rules.narrator.add(rest);
  }

  private command(
    { verb, target = "", words = "" }: Reading,
    outcome: LineOutcome,
  ): void {
    const { story, guide } = this.features;
    const move = questMoves.find((one) => one === verb);
    if (move) {
      this.moveQuest(move, target);
      return;
    }
    switch (verb) {
      case "travel":
        this.turns.travel(target);
        break;
      case "undo":
        this.undo();
        break;
      case "skip":
        guide.skip();
        break;
      case "help":
        story.messages.say("help");
        break;
      case "score":
        this.tellScore();
        break;
      case "exits":
        if (!describeExits(story)) {
          story.messages.say("noExits");
        }
        break;
      case "map":
      case "quests":
        outcome.shows.push(verb);
        break;
      case "save":
      case "load":
        outcome.request = { type: verb, label: words };
        break;
      case "hint":
      case "undoDeadEnd":
      case "menu":
      case "quit":
      case "restart":
        outcome.request = { type: verb };
        break;
    }
  }

  private moveQuest(move: QuestMove, quest: string): void {
    playMove(this.features.log, move, quest);
    this.turns.consequences.update();
  }

  undo(steps = 1, message: "undone" | "deadEndUndone" = "undone"): void {
    const { messages, rules, story } = this.features;
    const line = Array.from({ length: steps }, () => this.history.undo()).pop();
    if (line === undefined) {
      messages.say("nothingToUndo", {}, "note");
      return;
    }
    this.turns.takeBearings();
    messages.say(
      message,
      { line, turn: rules.turn(), place: story.names.bare(story.world.room()) },
      "note",
    );
  }

  private tellScore(): void {
    const { messages, rules } = this.features;
    const level = viewLevel(this.features);
    messages.say(
      "score",
      {
        turn: rules.turn(),
        done: questsDone(this.features).length,
        quests: questCount(this.features),
      },
      "note",
    );
    if (level) {
      messages.say(
        "scoreLevel",
        { level: level.number, title: level.title, xp: level.xp },
        "note",
      );
    }
  }

  private teach(
    { verb, objects, second, direction, target, words }: Reading,
    moved: boolean,
    outcome: LineOutcome,
  ): void {
    const { guide, story } = this.features;
    if (!guide.isRunning()) {
      return;
    }
    const kindOfMove =
      verb === "travel"
        ? moveByName
        : verb === "go"
          ? moveByDirection
          : undefined;
    const names = [
      verb,
      ...(verb === "travel" ? ["go"] : []),
      ...(moved && kindOfMove ? [story.lexicon.actionOf(kindOfMove)] : []),
    ];
    const named =
      objects.length +
      [second ?? words, direction, target].filter(
        (part) => part !== undefined && part !== "",
      ).length;
    outcome.missedStep = !guide.observe({ names, objects: named });
  }
}
