import type { Order } from "../../settlement/order.ts";
import { refusalOf } from "../../settlement/orders.ts";
import { Panels } from "../../settlement/panels.ts";
import { SettlementViewer } from "../../settlement/viewer.ts";
import type { Contender } from "../contest/contender.ts";
import type { Contest } from "../contest/contest.ts";
import type { Move } from "../contest/deed.ts";
import type { Core } from "../core.ts";
import type { Intent } from "../intent.ts";
import { notHandled, type Handled, type Mode } from "../mode.ts";
import { dueScenario } from "./outcomes.ts";
import type { MapView, OutcomeView, Placement, SpeechView } from "../views.ts";

/** Takes the player's moves, where someone else decides when they are played. */
export type Relay = (move: Move) => void;

/** A contest, as it is seen and played from one seat. */
export class ScenarioMode implements Mode {
  readonly contender: Contender;
  readonly core: Core;
  readonly panels: Panels;
  private readonly viewer: SettlementViewer;

  constructor(
    readonly contest: Contest,
    private readonly seat: number,
    private readonly relay?: Relay,
  ) {
    const { settlement, names } = contest;
    const contender = contest.nearest(seat);
    const { wording } = contender;
    this.contender = contender;
    this.core = contender.core;
    this.viewer = new SettlementViewer(settlement, seat, names, wording);
    this.panels = new Panels(settlement, seat, names, wording);
    this.viewer.sample();
    contest.audience = { contender, secondPassed: () => this.viewer.sample() };
  }

  open(tutorial: boolean): void {
    const { rules, guide } = this.core;
    const { scenario } = this.contest;
    this.contender.open();
    if (tutorial && scenario.tutorial && !rules.endings.isOver()) {
      guide.begin(scenario.tutorial);
    }
  }

  carryOn(tutorialStep: number | undefined): undefined {
    const { tutorial } = this.contest.scenario;
    if (tutorialStep !== undefined && tutorial) {
      this.core.guide.resume(tutorial, tutorialStep);
    }
    if (this.contender.isUndecided()) {
      this.contender.update();
    }
  }

  appearance(): string {
    return this.contest.scenario.title;
  }

  isRunning(): boolean {
    return this.contender.isUndecided() && this.contest.isRunning();
  }

  outcome(): OutcomeView | null {
    const { contender, core } = this;
    const result = contender.result();
    return !result || core.rules.endings.isOver()
      ? null
      : {
          result,
          continues:
            !this.relay &&
            (contender.leadsToStory() || dueScenario(core) !== undefined),
        };
  }

  handle(intent: Intent): Handled {
    const { contest, contender, relay, seat } = this;
    const { guide } = this.core;
    if (!contender.isUndecided()) {
      return notHandled;
    }
    const { type } = intent;
    if (type === "order" || type === "choose" || type === "quest") {
      if (relay) {
        relay(intent);
      } else {
        contest.play({ seat, move: intent });
      }
    } else if (type === "edit" && !relay) {
      contest.play({ seat, move: intent });
    } else if (type === "viewed") {
      guide.observe({ names: [intent.action], objects: 0 });
    } else if (type === "skip" && guide.isRunning()) {
      guide.skip();
    } else {
      contender.messages.say(
        type === "edit" ? "noEditing" : "noTyping",
        {},
        "note",
      );
      return notHandled;
    }
    return { understood: true, request: null };
  }

  look(): void {
    const outcome = this.outcome();
    const speech = this.speech();
    const { narrator } = this.core.rules;
    narrator.quote(this.appearance(), "room");
    narrator.add(speech?.text ?? []);
    if (outcome) {
      this.contender.announce(outcome.result);
    }
    this.contender.consequences.announceEnding();
  }

  hud(): ReturnType<Mode["hud"]> {
    const { contender } = this;
    const { id, title } = this.contest.scenario;
    const scene = {
      place: title,
      dark: false,
      picture: null,
      exits: [],
      inventory: [],
      nearby: [],
    };
    return {
      scene,
      settlement: this.viewer.hud(id, !contender.isUndecided()),
      choices: contender.choiceTexts(),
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
    const { settlement } = this.contest;
    const misfit = refusalOf(settlement, this.seat, order);
    const blocked = (misfit?.tiles ?? []).map((tile) => ({
      x: settlement.land.xOf(tile),
      y: settlement.land.yOf(tile),
    }));
    const problem = misfit ? this.contender.wording.of(misfit) : null;
    return { problem, blocked };
  }

  private speech(): SpeechView | null {
    const { story } = this.contender;
    const spoken =
      this.contender.choices().length > 0 && story?.conversation.current();
    return story && spoken
      ? {
          speaker: story.names.bare(spoken.person),
          text: story.rules.narrator.render(spoken.line.text),
        }
      : null;
  }
}
