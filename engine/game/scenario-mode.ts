import type { Pack } from "../pack/schema.ts";
import { playMove } from "../quests/moves.ts";
import type { Catalogue } from "../rules/catalogue.ts";
import { HumanAgent } from "../settlement/agents/agent.ts";
import { builder } from "../settlement/agents/builder.ts";
import { playerSeat } from "../settlement/census.ts";
import { found } from "../settlement/founding.ts";
import { Kinds } from "../settlement/kinds.ts";
import { generateMap } from "../settlement/maps/generate.ts";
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
import { checkSave, Restorer, UnfitSave } from "../settlement/save.ts";
import type { Settlement } from "../settlement/settlement.ts";
import { SettlementViewer } from "../settlement/viewer.ts";
import { Consequences } from "./consequences.ts";
import type { Core } from "./core.ts";
import type { Intent } from "./intent.ts";
import { notHandled, type Handled, type Mode } from "./mode.ts";
import { concludeScenario, enterScenario } from "./outcomes.ts";
import type { MapView, Placement } from "./views.ts";
import { applyEdit } from "./workshop/workshop.ts";

type Scenario = Pack["scenarios"][number];

/** A settlement tick: orders, systems, then the same consequences and tutorial as in a story. */
export class ScenarioMode implements Mode {
  readonly match: Match;
  readonly panels: Panels;
  private readonly human = new HumanAgent((order, refusal) =>
    this.hear(order, refusal),
  );
  private readonly messages: Catalogue<SettlementMessage>;
  private readonly wording: Wording;
  private readonly viewer: SettlementViewer;
  private readonly consequences: Consequences;

  /** With `unattended`, an AI has the player's seat too. */
  private constructor(
    private readonly core: Core,
    readonly scenario: Scenario,
    readonly settlement: Settlement,
    unattended: boolean,
  ) {
    const { rules, census, identity } = core;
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
        seat === playerSeat && !unattended ? this.human : builder,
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
        rules.emit({ name, amount });
      }
    };
  }

  static begin(
    core: Core,
    scenario: Scenario,
    unattended: boolean,
  ): ScenarioMode {
    const { pack, identity } = core;
    const { generate } = scenario.map;
    const plan = generate
      ? generateMap(
          generate,
          pack,
          scenario.seats.length,
          scenario.seed ?? identity.seed,
        )
      : pack.maps[scenario.id];
    if (!plan) {
      throw new Error(`The scenario "${scenario.id}" has no map.`);
    }
    return new ScenarioMode(
      core,
      scenario,
      found(new Kinds(pack), plan, scenario.seats),
      unattended,
    );
  }

  static resume(
    core: Core,
    unchecked: unknown,
    unattended: boolean,
  ): ScenarioMode {
    const saved = checkSave(unchecked);
    const scenario = core.pack.scenarios.find(
      ({ id }) => id === saved.scenario,
    );
    if (!scenario) {
      throw new UnfitSave(
        `This game no longer has the scenario “${saved.scenario}”.`,
      );
    }
    const restorer = new Restorer(new Kinds(core.pack), saved);
    const mode = new ScenarioMode(
      core,
      scenario,
      restorer.restore(),
      unattended,
    );
    if (core.census.results.is(scenario.id, "")) {
      core.census.running.write("", scenario.id);
    }
    if (restorer.lost.size > 0) {
      mode.messages.say(
        "lostFromTown",
        { ids: [...restorer.lost].join(", ") },
        "warning",
      );
    }
    return mode;
  }

  open(tutorial: boolean): void {
    const { rules, guide } = this.core;
    rules.narrator.quote(this.scenario.title, "room");
    rules.narrator.say(this.scenario.welcome);
    enterScenario(this.core, this.scenario);
    this.consequences.update();
    if (tutorial && this.scenario.tutorial && !rules.endings.isOver()) {
      guide.begin(this.scenario.tutorial);
    }
  }

  carryOn(tutorialStep: number | undefined): undefined {
    if (tutorialStep !== undefined && this.scenario.tutorial) {
      this.core.guide.resume(this.scenario.tutorial, tutorialStep);
    }
    if (!this.core.rules.endings.isOver()) {
      this.consequences.update();
    }
  }

  appearance(): string {
    return this.scenario.title;
  }

  /** Stops early at an ending. A turn, for triggers and chance, is a second. */
  run(ticks: number): void {
    const { rules, census } = this.core;
    for (let left = ticks; left > 0 && !rules.endings.isOver(); left--) {
      this.match.tick();
      const secondPassed = this.settlement.tick % ticksPerSecond === 0;
      if (secondPassed) {
        rules.passTurn();
        this.viewer.sample();
      }
      census.take();
      this.conclude();
      this.consequences.update(secondPassed);
      rules.state.forget(0);
    }
  }

  handle(intent: Intent): Handled {
    const { rules, guide, log } = this.core;
    if (rules.endings.isOver()) {
      return notHandled;
    }
    if (intent.type === "order") {
      this.human.give(intent.order);
      this.match.consult(playerSeat);
    } else if (intent.type === "viewed") {
      guide.observe({ names: [intent.action], objects: 0 });
    } else if (intent.type === "quest") {
      playMove(log, intent.move, intent.quest);
      this.consequences.update();
    } else if (intent.type === "edit") {
      applyEdit(this.core, undefined, intent.edit);
      this.consequences.update();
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
    this.core.rules.narrator.quote(this.scenario.title, "room");
    this.consequences.announceEnding();
  }

  hud(): ReturnType<Mode["hud"]> {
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
      settlement: this.viewer.hud(this.scenario.id),
      choices: [],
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

  /** Runs `onWin` or `onLose`, once. */
  private conclude(): void {
    const { census } = this.core;
    const hasLost = this.match.isOut(playerSeat);
    if (
      (hasLost || this.match.winner() === playerSeat) &&
      census.running.is("", this.scenario.id)
    ) {
      concludeScenario(this.core, this.scenario, hasLost ? "lost" : "won");
    }
  }
}
