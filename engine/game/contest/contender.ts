import type { PackScenario } from "../../pack/schema.ts";
import { makeMove, playMove } from "../../quests/moves.ts";
import type { Catalogue } from "../../rules/catalogue.ts";
import { limits } from "../../rules/limits.ts";
import { HumanAgent } from "../../settlement/agents/agent.ts";
import type { Outcome } from "../../settlement/census.ts";
import { ticksOf } from "../../settlement/kinds.ts";
import type { Match } from "../../settlement/match.ts";
import {
  settlementMessages,
  type SettlementMessage,
} from "../../settlement/messages.ts";
import type { Order } from "../../settlement/order.ts";
import { Wording, type Remark } from "../../settlement/remarks.ts";
import { lacksBuilders } from "../../settlement/status.ts";
import type { Choice } from "../../story/schema.ts";
import type { Story } from "../../story/story.ts";
import { Consequences } from "../consequences.ts";
import type { Core } from "../core.ts";
import { Features } from "../features.ts";
import {
  concludeScenario,
  dueScenario,
  enterScenario,
} from "../scenario/outcomes.ts";
import {
  meetSettlementObjectives,
  questBeforeVictory,
} from "../scenario/settlement-objectives.ts";
import { applyEdit } from "../workshop/editing.ts";
import type { Deed } from "./deed.ts";

/** Reminders go by the clock alone, so that a loaded game says the same. */
const ticksBetweenReminders = ticksOf(30);

/** A seat that a person may play, with the triggers, quests and conversation that follow it through a scenario. */
export class Contender {
  readonly seat: number;
  readonly messages: Catalogue<SettlementMessage>;
  readonly wording: Wording;
  readonly story: Story | undefined;
  readonly consequences: Consequences;
  readonly agent = new HumanAgent((order, refusal) =>
    this.hear(order, refusal),
  );
  /** Of the last order. */
  private refusal: Remark | undefined;

  constructor(
    readonly core: Core,
    private readonly scenario: PackScenario,
    private readonly match: Match,
  ) {
    this.seat = core.census.seat;
    this.story = core instanceof Features ? core.story : undefined;
    this.messages = core.rules.catalogue(settlementMessages);
    this.wording = new Wording(this.messages, match.settlement.kinds);
    this.consequences = new Consequences(core);
    this.consequences.takeBearings();
    core.census.follow(match.settlement);
  }

  open(): void {
    const { narrator } = this.core.rules;
    narrator.quote(this.scenario.title, "room");
    narrator.say(this.scenario.welcome);
    enterScenario(this.core, this.scenario);
    this.update();
  }

  /** Hears of `built:house` and the like. */
  witness(name: string, amount: number): void {
    const { rules, pack } = this.core;
    const learnt = pack.technologies.find(
      ({ id }) => name === `researched:${id}`,
    );
    if (learnt) {
      rules.narrator.quote(
        this.wording.say("learnt", { technology: learnt.name }),
        "note",
      );
    }
    rules.emit({ name, amount });
  }

  /** A turn, for triggers and chance, is a second. */
  followTick(secondPassed: boolean): void {
    if (secondPassed) {
      this.core.rules.passTurn();
      this.remind();
    }
    this.core.census.take();
    this.update(secondPassed);
  }

  /** Takes no time. Returns why an order was refused. */
  play(
    move: Exclude<Deed["move"], { type: "arrive" | "depart" }>,
  ): Remark | undefined {
    const { rules, log, census } = this.core;
    this.refusal = undefined;
    // Others may have moved since the last count, and a state that is loaded is counted afresh.
    census.take();
    if (move.type === "order") {
      this.agent.give(move.order);
      this.match.consult(this.seat, this.agent);
    } else if (move.type === "choose") {
      const words = this.choiceTexts()[move.number - 1];
      rules.narrator.quote(words ?? String(move.number), "input");
      this.choose(move.number);
    } else if (move.type === "quest") {
      playMove(log, move.move, move.quest);
      this.update();
    } else {
      applyEdit(this.core, this.story, move.edit);
      this.update();
    }
    census.take();
    return this.refusal;
  }

  /** A conversation that its last effects open is the story's. */
  choices(): readonly Choice[] {
    return (this.isUndecided() && this.story?.conversation.choices()) || [];
  }

  choiceTexts(): string[] {
    const { narrator } = this.core.rules;
    return this.choices().map(({ text }) => narrator.plain(text));
  }

  /** Returns whether there was such a choice. */
  choose(number: number): boolean {
    const conversation = this.story?.conversation;
    const choice = conversation?.numbered(this.choices(), number);
    if (choice) {
      conversation?.choose(choice);
      this.update();
    }
    return choice !== undefined;
  }

  isUndecided(): boolean {
    const { census, rules } = this.core;
    return census.running.is("", this.scenario.id) && !rules.endings.isOver();
  }

  /** How it has ended for this seat. An ending counts as a result. */
  result(): Outcome | undefined {
    const { census, rules } = this.core;
    if (this.isUndecided()) {
      return undefined;
    }
    const byEnding = rules.endings.reached()?.win ? "won" : "lost";
    return census.results.get(this.scenario.id) || byEnding;
  }

  leadsToStory(): boolean {
    return this.story !== undefined && !this.core.census.alone.get();
  }

  /** Ends it if it has been won or lost. A loss counts before a win. */
  judge(): void {
    const { winWhen = false, loseWhen = false } = this.scenario;
    const { match, seat } = this;
    const { rules } = this.core;
    if (match.isOut(seat) || rules.holds(loseWhen)) {
      this.conclude("lost");
    } else if (
      match.winner() === match.settlement.teams[seat] ||
      rules.holds(winWhen)
    ) {
      this.conclude("won");
    }
  }

  /** Ends it as a script says. A victory first meets what the quests under way ask of the settlement. */
  grant(outcome: Outcome): void {
    const { core, scenario } = this;
    // Rewards can start a quest over, again and again.
    const most = limits.updateRounds * core.log.plans.size;
    for (let round = 0; outcome === "won" && round < most; round++) {
      const quest = this.isUndecided() && questBeforeVictory(core, scenario);
      if (!quest) {
        break;
      }
      meetSettlementObjectives(core, quest);
      this.update();
    }
    this.conclude(outcome);
  }

  /** Ends it so, unless it is over. Where the story goes on, the consequences wait for its return. */
  conclude(outcome: Outcome): void {
    const { core, scenario } = this;
    if (!this.isUndecided()) {
      return;
    }
    core.guide.stop();
    this.announce(outcome);
    if (this.leadsToStory()) {
      // The story's turns go on from where they stood.
      core.rules.discountTurns(core.census.count("seconds"));
    }
    concludeScenario(core, scenario, outcome);
    if (core.rules.endings.isOver() || !this.leadsToStory()) {
      this.update();
      if (outcome === "lost") {
        this.failQuests();
      }
    } else {
      this.consequences.announceExperience();
    }
  }

  announce(outcome: Outcome): void {
    this.messages.say(
      outcome === "won" ? "victory" : "defeat",
      { title: this.scenario.title },
      "heading",
    );
  }

  /** Nothing in a scenario can be undone. */
  update(secondPassed = false): void {
    this.consequences.update(secondPassed);
    this.core.rules.state.forget(0);
  }

  private remind(): void {
    const { settlement } = this.match;
    if (
      settlement.tick % ticksBetweenReminders === 0 &&
      lacksBuilders(settlement, this.seat)
    ) {
      this.messages.say("nobodyToBuild", {}, "warning");
    }
  }

  /** After a defeat that nothing follows, no quest can be finished. */
  private failQuests(): void {
    const { core } = this;
    if (!core.rules.endings.isOver() && !dueScenario(core)) {
      for (const plan of core.log.plans.values()) {
        makeMove(core.log, "fail", plan);
      }
      this.update();
    }
  }

  private hear(order: Order, refusal: Remark | undefined): void {
    const { rules, guide } = this.core;
    this.refusal = refusal;
    if (refusal) {
      rules.narrator.quote(this.wording.of(refusal), "warning");
      return;
    }
    const { land } = this.match.settlement;
    const isWalk =
      order.type === "send" &&
      land.navigation.isOpen(land.tileAt(order.x, order.y));
    const names = [order.type, ...(isWalk ? ["move"] : [])];
    if (!guide.observe({ names, objects: 1 })) {
      guide.hint();
    }
  }
}
