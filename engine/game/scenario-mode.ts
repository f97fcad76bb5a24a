import { playMove } from "../quests/moves.ts";
import type { Catalogue } from "../rules/catalogue.ts";
import { limits } from "../rules/limits.ts";
import { HumanAgent, type Agent } from "../settlement/agents/agent.ts";
import { strategist } from "../settlement/agents/strategist.ts";
import { playerSeat, type Outcome } from "../settlement/census.ts";
import { Match } from "../settlement/match.ts";
import {
  settlementMessages,
  type SettlementMessage,
} from "../settlement/messages.ts";
import type { Order } from "../settlement/order.ts";
import { refusalOf } from "../settlement/orders.ts";
import { Panels } from "../settlement/panels.ts";
import { ticksPerSecond } from "../settlement/records.ts";
import { Wording, type Remark } from "../settlement/remarks.ts";
import type { Settlement } from "../settlement/settlement.ts";
import { SettlementViewer } from "../settlement/viewer.ts";
import type { Choice } from "../story/schema.ts";
import type { Story } from "../story/story.ts";
import { Consequences } from "./consequences.ts";
import type { Core } from "./core.ts";
import { Features } from "./features.ts";
import type { Intent } from "./intent.ts";
import { notHandled, type Handled, type Mode } from "./mode.ts";
import { concludeScenario, dueScenario, enterScenario } from "./outcomes.ts";
import {
  meetSettlementObjectives,
  questBeforeVictory,
} from "./settlement-objectives.ts";
import type { PackScenario, Venue } from "./venue.ts";
import type { MapView, OutcomeView, Placement, SpeechView } from "./views.ts";
import { applyEdit } from "./workshop/workshop.ts";

/** A settlement tick: orders, systems, then the same consequences and tutorial as in a story. */
export class ScenarioMode implements Mode {
  readonly scenario: PackScenario;
  readonly settlement: Settlement;
  readonly match: Match;
  readonly panels: Panels;
  readonly messages: Catalogue<SettlementMessage>;
  private readonly human = new HumanAgent((order, refusal) =>
    this.hear(order, refusal),
  );
  private readonly story: Story | undefined;
  private readonly wording: Wording;
  private readonly viewer: SettlementViewer;
  private readonly consequences: Consequences;

  /** With `unattended`, an AI has the player's seat too, and nothing waits for an answer. */
  constructor(
    readonly core: Core,
    { scenario, settlement }: Venue,
    private readonly unattended: boolean,
  ) {
    const { rules, census, identity } = core;
    this.scenario = scenario;
    this.settlement = settlement;
    this.story = core instanceof Features ? core.story : undefined;
    const seats = Array.from({ length: settlement.seats }, (_, seat) => seat);
    this.messages = rules.catalogue(settlementMessages);
    this.wording = new Wording(this.messages, settlement.kinds);
    const names = seats.map((seat) =>
      seat === playerSeat
        ? identity.playerName
        : (scenario.seats[seat]?.name ??
          this.wording.say("seatName", { number: seat + 1 })),
    );
    this.match = new Match(
      settlement,
      seats.map((seat) =>
        seat === playerSeat ? this.player() : this.ai(seat),
      ),
      identity.seed,
    );
    this.viewer = new SettlementViewer(
      settlement,
      playerSeat,
      names,
      this.wording,
    );
    this.panels = new Panels(settlement, playerSeat, names, this.wording);
    this.consequences = new Consequences(core);
    this.consequences.takeBearings();
    this.viewer.sample();
    census.follow(settlement);
    settlement.witness = (seat, name, amount) => {
      if (seat === playerSeat) {
        const learnt = settlement.kinds.content.technologies.find(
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
    };
  }

  open(tutorial: boolean): void {
    const { rules, guide } = this.core;
    rules.narrator.quote(this.scenario.title, "room");
    rules.narrator.say(this.scenario.welcome);
    enterScenario(this.core, this.scenario);
    this.update();
    if (tutorial && this.scenario.tutorial && !rules.endings.isOver()) {
      guide.begin(this.scenario.tutorial);
    }
  }

  carryOn(tutorialStep: number | undefined): undefined {
    if (tutorialStep !== undefined && this.scenario.tutorial) {
      this.core.guide.resume(this.scenario.tutorial, tutorialStep);
    }
    if (this.isUndecided()) {
      this.update();
    }
  }

  appearance(): string {
    return this.scenario.title;
  }

  /** False once it is decided, and while the player has something to answer. */
  isRunning(): boolean {
    return (
      this.isUndecided() && (this.unattended || this.choices().length === 0)
    );
  }

  leadsToStory(): boolean {
    return this.story !== undefined && !this.core.census.alone.get();
  }

  /** Stops early when it is no longer running. A turn, for triggers and chance, is a second. */
  run(ticks: number): void {
    const { rules, census } = this.core;
    for (let left = ticks; left > 0 && this.isRunning(); left--) {
      this.match.tick();
      const secondPassed = this.settlement.tick % ticksPerSecond === 0;
      if (secondPassed) {
        rules.passTurn();
        this.viewer.sample();
      }
      census.take();
      this.update(secondPassed);
      const verdict = this.isRunning() && this.verdict();
      if (verdict) {
        this.conclude(verdict);
      }
    }
  }

  /** Runs it with an AI in the player's seat. */
  delegate(ticks: number): void {
    this.match.seat(playerSeat, this.ai(playerSeat));
    this.run(ticks);
    this.match.seat(playerSeat, this.player());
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
    core.guide.resume({}, 0);
    this.announce(outcome);
    if (this.leadsToStory()) {
      // The story's turns go on from where they stood.
      core.rules.discountTurns(core.census.count("seconds"));
    }
    concludeScenario(core, scenario, outcome);
    if (core.rules.endings.isOver() || !this.leadsToStory()) {
      this.update();
    } else {
      this.consequences.announceExperience();
    }
  }

  outcome(): OutcomeView | null {
    const { census, rules } = this.core;
    const result = census.results.get(this.scenario.id);
    return result === "" || this.isUndecided() || rules.endings.isOver()
      ? null
      : {
          result,
          continues:
            this.leadsToStory() || dueScenario(this.core) !== undefined,
        };
  }

  /** A conversation that its last effects open is the story's. */
  choices(): readonly Choice[] {
    return (this.isUndecided() && this.story?.conversation.choices()) || [];
  }

  /** Takes no time. Returns whether there was such a choice. */
  choose(number: number): boolean {
    const choices = this.choices();
    const choice = choices[number - 1];
    if (choice) {
      this.story?.conversation.choose(choice);
      this.update();
    } else {
      this.story?.messages.say(
        choices.length > 0 ? "noSuchChoice" : "noChoices",
        { count: choices.length },
      );
    }
    return choice !== undefined;
  }

  handle(intent: Intent): Handled {
    const { rules, guide, log } = this.core;
    if (!this.isUndecided()) {
      return notHandled;
    }
    if (intent.type === "order") {
      this.human.give(intent.order);
      this.match.consult(playerSeat);
    } else if (intent.type === "viewed") {
      guide.observe({ names: [intent.action], objects: 0 });
    } else if (intent.type === "choose") {
      const words = this.hud().choices[intent.number - 1];
      rules.narrator.quote(words ?? String(intent.number), "input");
      this.choose(intent.number);
    } else if (intent.type === "quest") {
      playMove(log, intent.move, intent.quest);
      this.update();
    } else if (intent.type === "edit") {
      applyEdit(this.core, this.story, intent.edit);
      this.update();
    } else if (intent.type === "skip" && guide.isRunning()) {
      guide.skip();
    } else {
      this.messages.say("noTyping", {}, "note");
      return notHandled;
    }
    // So that a save holds nothing that a load would work out differently.
    this.core.census.take();
    return { understood: true, request: null };
  }

  look(): void {
    const outcome = this.outcome();
    const speech = this.speech();
    const { narrator } = this.core.rules;
    narrator.quote(this.scenario.title, "room");
    narrator.add(speech?.text ?? []);
    if (outcome) {
      this.announce(outcome.result);
    }
    this.consequences.announceEnding();
  }

  hud(): ReturnType<Mode["hud"]> {
    const { narrator } = this.core.rules;
    const scene = {
      place: this.scenario.title,
      dark: false,
      picture: null,
      exits: [],
      inventory: [],
      nearby: [],
    };
    return {
      scene,
      settlement: this.viewer.hud(this.scenario.id, !this.isUndecided()),
      choices: this.choices().map(({ text }) => narrator.plain(text)),
      speech: this.speech(),
      outcome: this.outcome(),
      canUndo: false,
    };
  }

  map(): MapView {
    return this.viewer.map(true);
  }

  mapChanges(): MapView {
    return this.viewer.map(false);
  }

  placement(order: Order): Placement {
    const { land } = this.settlement;
    const misfit = refusalOf(this.settlement, playerSeat, order);
    const blocked = (misfit?.tiles ?? []).map((tile) => ({
      x: land.xOf(tile),
      y: land.yOf(tile),
    }));
    return { problem: misfit ? this.wording.of(misfit) : null, blocked };
  }

  private hear(order: Order, refusal: Remark | undefined): void {
    const { rules, guide } = this.core;
    if (refusal) {
      rules.narrator.quote(this.wording.of(refusal), "warning");
      return;
    }
    const { land } = this.settlement;
    const isWalk =
      order.type === "send" &&
      land.navigation.isOpen(land.tileAt(order.x, order.y));
    if (
      !guide.observe({
        names: [order.type, ...(isWalk ? ["move"] : [])],
        objects: 1,
      })
    ) {
      guide.hint();
    }
  }

  private ai(seat: number): Agent {
    const { strategy } = this.scenario.seats[seat] ?? {};
    return strategist(this.core.pack.strategies, strategy);
  }

  private player(): Agent {
    return this.unattended ? this.ai(playerSeat) : this.human;
  }

  private isUndecided(): boolean {
    const { census, rules } = this.core;
    return census.running.is("", this.scenario.id) && !rules.endings.isOver();
  }

  /** Nothing in a scenario can be undone. */
  private update(secondPassed = false): void {
    this.consequences.update(secondPassed);
    this.core.rules.state.forget(0);
  }

  /** A loss counts before a win. */
  private verdict(): Outcome | undefined {
    const { winWhen = false, loseWhen = false } = this.scenario;
    const { rules } = this.core;
    if (this.match.isOut(playerSeat) || rules.holds(loseWhen)) {
      return "lost";
    }
    return this.match.winner() === playerSeat || rules.holds(winWhen)
      ? "won"
      : undefined;
  }

  private announce(outcome: Outcome): void {
    this.messages.say(
      outcome === "won" ? "victory" : "defeat",
      { title: this.scenario.title },
      "heading",
    );
  }

  private speech(): SpeechView | null {
    const { story } = this;
    const spoken = this.choices().length > 0 && story?.conversation.current();
    return story && spoken
      ? {
          speaker: story.names.bare(spoken.person),
          text: story.rules.narrator.render(spoken.line.text),
        }
      : null;
  }
}
