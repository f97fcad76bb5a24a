import { Commands, LineOutcome } from "../../game/story/commands.ts";
import { Features } from "../../game/features.ts";
import { UndoHistory } from "../../game/story/undo-history.ts";
import { TestGame } from "../../game/test-game.ts";
import { Turns } from "../../game/story/turns.ts";
import type { Pack } from "../../pack/schema.ts";
import { questMoves } from "../../quests/view.ts";
import type { Paragraph } from "../../rules/styled-text.ts";
import type { Values } from "../../rules/template.ts";
import { arrive } from "../../story/describe.ts";
import type { Parsed } from "../../story/parser/parser.ts";
import { failed } from "../../story/parser/resolution.ts";
import { anyVerb } from "../../story/schema.ts";
import { isLit } from "../../story/world/sight.ts";
import type { Route } from "../verdict.ts";
import { EveryAct } from "./every-act.ts";
import { EveryLuck, type Draws } from "./every-luck.ts";
import { StateKeys } from "./state-keys.ts";

/** `alive` and `dead` are states in which the game goes on. The search never met an `unseen` one. */
export type Fate = "won" | "lost" | "alive" | "dead" | "unseen";

export interface Findings {
  readonly states: number;
  /** The ids of those that can be reached, sorted. */
  readonly endings: readonly string[];
  /** The ids of those that can be finished, sorted. */
  readonly quests: readonly string[];
  readonly winnable: boolean;
  readonly hasDeadEnd: boolean;
  /** Types the lines into a new game, and looks up the state that they lead to. */
  fateAfter(route: Route): Fate;
}

interface Node {
  readonly key: string;
  readonly sources: Set<Node>;
  fate: Fate;
}

/** A state that is still to be explored, and how to get there from a point in the journal. */
interface Lead {
  readonly node: Node;
  readonly mark: number;
  readonly move: () => void;
  readonly draws: Draws;
}

const unspoken: readonly Paragraph[] = [{ style: "prose", spans: [] }];

class PlainSearch {
  private readonly nodes = new Map<string, Node>();
  private readonly leads: Lead[] = [];
  private readonly endings = new Set<string>();
  private readonly quests = new Set<string>();
  private readonly features: Features;
  private readonly turns: Turns;
  private readonly commands: Commands;
  private readonly luck: EveryLuck;
  private readonly acts: EveryAct;
  private readonly keys: StateKeys;

  constructor(private readonly pack: Pack) {
    const identity = { playerName: "Ada", seed: 1 };
    this.features = new Features(pack, identity, pack.game.start ?? "");
    const { rules, story } = this.features;
    // No rule reads what was said, and wording it is most of a turn's work.
    rules.narrator.say = (text): void => {
      rules.narrator.add(text === undefined ? [] : unspoken);
    };
    story.stages.valuesOf = (): Values => ({});
    this.turns = new Turns(this.features);
    const history = new UndoHistory(rules.state);
    this.commands = new Commands(this.features, this.turns, history);
    this.luck = new EveryLuck(rules);
    this.acts = new EveryAct(this.features);
    // Unless a reaction can tell the two apart, `back` is one of the `go` commands.
    const isBackSpecial = this.acts.answers.some(
      ({ verb, after }) =>
        verb.includes("back") || (after === true && verb.includes(anyVerb)),
    );
    this.keys = new StateKeys(pack, [
      ...["turn", "tracked", "disturbed"],
      ...(isBackSpecial ? [] : ["cameFrom"]),
    ]);
  }

  run(stateCap: number): Findings | null {
    const { rules, story } = this.features;
    const watches = rules.state.agendas.flatMap((agenda) => agenda.takeDue());
    this.attempt(undefined, () => {
      // A new game has every rule due, and going back for another draw does not make them so.
      for (const watch of watches) {
        watch.check(() => undefined);
        watch.wake();
      }
      story.lastLook = undefined;
      arrive(story, "");
      this.turns.consequences.update();
    });
    for (let lead = this.leads.pop(); lead; lead = this.leads.pop()) {
      if (this.nodes.size > stateCap) {
        return null;
      }
      const { node, mark, move, draws } = lead;
      this.luck.repeat(draws, () => {
        rules.state.rollBack(mark);
        this.turns.takeBearings();
        move();
      });
      this.luck.each(() => {
        this.explore(node);
      });
    }
    return this.conclude();
  }

  private explore(node: Node): void {
    this.turns.takeBearings();
    for (const attempt of this.acts.here()) {
      if (this.acts.isUnderstood(attempt)) {
        this.attempt(node, () => this.turns.act(attempt.act));
      }
    }
    for (const parsed of this.otherCommands()) {
      this.attempt(node, () => {
        this.wakeChance();
        this.commands.carryOut(parsed, new LineOutcome());
      });
    }
  }

  /** Choices, quest moves, and groping for something in the dark. */
  private otherCommands(): Parsed[] {
    const { story, log } = this.features;
    const gropes = isLit(story) ? [] : this.acts.transitive;
    const listed = [...log.plans.values()].filter((one) => log.isListed(one));
    return [
      ...story.conversation
        .choices()
        .map((_, index): Parsed => ({ kind: "choice", number: index + 1 })),
      ...listed.flatMap(({ id }) =>
        questMoves.map((verb): Parsed => ({
          kind: "read",
          verb,
          target: id,
          objects: [],
          isAction: false,
          sense: 1,
        })),
      ),
      ...gropes.map((verb) => ({ ...failed("tooDarkToFind", []), verb })),
    ];
  }

  /** A command that takes no turn draws afresh too, whatever was tried before it. */
  private wakeChance(): void {
    const { rules } = this.features;
    const mark = rules.state.mark();
    rules.passTurn();
    rules.state.rollBack(mark);
  }

  private attempt(from: Node | undefined, move: () => void): void {
    const { state, narrator } = this.features.rules;
    const mark = state.mark();
    this.luck.each(() => {
      move();
      const key = this.keys.after(from?.key ?? "", state, mark);
      narrator.takeReply();
      if (key === from?.key) {
        state.rollBack(mark);
        return;
      }
      const node = this.nodes.get(key) ?? this.discover(key, mark, move);
      if (from) {
        node.sources.add(from);
      }
      state.rollBack(mark);
      this.turns.takeBearings();
    });
  }

  private discover(key: string, mark: number, move: () => void): Node {
    const { rules, log } = this.features;
    const ending = rules.endings.reached();
    const node: Node = { key, sources: new Set(), fate: "dead" };
    this.nodes.set(key, node);
    if (ending) {
      node.fate = ending.win ? "won" : "lost";
      this.endings.add(ending.id);
    } else {
      this.leads.push({ node, mark, move, draws: this.luck.drawn() });
    }
    for (const id of log.plans.keys()) {
      if (log.progress(id).state === "done") {
        this.quests.add(id);
      }
    }
    return node;
  }

  private conclude(): Findings {
    const { nodes, keys, pack } = this;
    const all = [...nodes.values()];
    const winning = all.filter(({ fate }) => fate === "won");
    // An array's iterator also visits what is added on the way.
    for (const { sources } of winning) {
      for (const source of sources) {
        if (source.fate === "dead") {
          source.fate = "alive";
          winning.push(source);
        }
      }
    }
    return {
      states: nodes.size,
      endings: [...this.endings].sort(),
      quests: [...this.quests].sort(),
      winnable: winning.length > 0,
      hasDeadEnd: all.some(({ fate }) => fate === "dead"),
      fateAfter({ commands, seed = 1 }) {
        const played = new TestGame(pack, { seed });
        played.type(...commands);
        const key = keys.of(played.game.snapshot().state);
        return nodes.get(key)?.fate ?? "unseen";
      },
    };
  }
}

/**
 * Tries every command with every outcome of chance in every state. It shares
 * nothing with the solver but the engine. Null if there are more states than the cap.
 */
export function plainSearch(pack: Pack, stateCap = 20_000): Findings | null {
  return new PlainSearch(pack).run(stateCap);
}
