import type { Catalogue } from "../rules/catalogue.ts";
import type { Rules } from "../rules/rules.ts";
import type { Table } from "../rules/state.ts";
import type { Values } from "../rules/template.ts";
import { questMessages, type QuestMessage } from "./messages.ts";
import { planQuest, type Goal, type Plan, type Step } from "./plan.ts";
import {
  currentStep,
  isProgress,
  isUntouched,
  takesPlace,
  untouched,
  type Progress,
} from "./progress.ts";
import type { Quest, QuestLogSettings } from "./schema.ts";
import { Tallies } from "./tallies.ts";
import type { QuestState } from "./view.ts";

/** All that quests need to know of the world. */
export interface Surroundings {
  isPresent(person: string): boolean;
  nameOf(person: string): string;
  /** Every `source` that an event of this name can have. */
  sourcesOf(event: string): readonly string[];
}

function include<Member>(
  set: Set<Member>,
  member: Member,
  included: boolean,
): void {
  if (included) {
    set.add(member);
  } else {
    set.delete(member);
  }
}

function stateOf({ state }: Progress): QuestState {
  return state;
}

/** The state of every quest. `moves.ts` and `update.ts` change it. */
export class QuestLog {
  readonly plans: ReadonlyMap<string, Plan>;
  readonly limit: number;
  readonly keepsProgress: boolean;
  readonly messages: Catalogue<QuestMessage>;
  readonly tallies: Tallies;
  private readonly records: Table<Progress>;
  private readonly trackedId: Table<string | null>;
  private readonly ids: readonly string[];
  private readonly active = new Set<string>();
  private readonly accepted = new Set<string>();

  constructor(
    readonly rules: Rules,
    quests: readonly Quest[],
    settings: QuestLogSettings,
    readonly world: Surroundings,
  ) {
    this.plans = new Map(
      quests.map((quest, order) => [quest.id, planQuest(quest, order)]),
    );
    this.ids = [...this.plans.keys()];
    this.limit = settings.maxActive ?? 5;
    this.keepsProgress = settings.keepProgressOnAbandon ?? false;
    this.messages = rules.catalogue(questMessages);
    this.records = rules.state.table("quest", {
      start: () => untouched,
      isStart: isUntouched,
      accepts: (id, value): value is Progress =>
        this.plans.has(id) && isProgress(value),
      changed: (id, _before, after) => {
        include(this.active, id, after.state === "active");
        include(this.accepted, id, takesPlace(after));
      },
    });
    this.tallies = new Tallies(rules, this.records, this.plans, (event) =>
      world.sourcesOf(event),
    );
    this.trackedId = rules.state.table<string | null>("tracked", {
      start: () => null,
      accepts: (_id, value): value is string | null =>
        value === null || typeof value === "string",
    });
  }

  progress(id: string): Progress {
    return this.records.get(id);
  }

  change({ id }: Plan, change: Partial<Progress>): void {
    this.records.set(id, { ...this.progress(id), ...change });
  }

  /** Puts the quest at the beginning of a stage, or before its first, with nothing counted. */
  reset(plan: Plan, step: Step | undefined, change?: Partial<Progress>): void {
    this.tallies.clear(plan);
    this.change(plan, {
      ...change,
      stage: step?.mark ?? null,
      tallied: step?.goals.map(({ mark }) => mark) ?? [],
    });
  }

  /** The objectives of its current stage. */
  goals(plan: Plan): readonly Goal[] {
    return currentStep(plan, this.progress(plan.id))?.goals ?? [];
  }

  stateOf(id: string): QuestState {
    return this.records.ask(id, stateOf, undefined);
  }

  isFull(): boolean {
    const { records, limit, ids } = this;
    const isAccepted = (id: string): boolean =>
      records.ask(id, takesPlace, undefined);
    return (
      ids.length > limit && records.count(ids, isAccepted, limit) === limit
    );
  }

  acceptedCount(): number {
    return this.accepted.size;
  }

  tracked(): Plan | null {
    return this.plans.get(this.trackedId.get() ?? "") ?? null;
  }

  track({ id }: Plan): void {
    this.trackedId.set("", id);
  }

  /** If the tracked quest is not active, tracks the first that is, or none. */
  retrack(): void {
    if (
      this.rules.narrator.isMute ||
      this.active.has(this.trackedId.get() ?? "")
    ) {
      return;
    }
    const first =
      this.active.size > 0
        ? this.ids.find((id) => this.active.has(id))
        : undefined;
    this.trackedId.set("", first ?? null);
  }

  /** Whether the player knows of the quest. */
  isListed(plan: Plan): boolean {
    const { state, offered } = this.progress(plan.id);
    return state !== "open" || offered || plan.offered === true;
  }

  /** The first quest that must be done before this one, and is not. */
  waitsFor({ requires = [] }: Plan): Plan | undefined {
    return this.plans.get(
      requires.find((id) => this.stateOf(id) !== "done") ?? "",
    );
  }

  isFailing({ failWhen = [] }: Plan): boolean {
    return failWhen.length > 0 && this.rules.holds(failWhen);
  }

  title(plan: Plan): string {
    return this.rules.narrator.plain(plan.title);
  }

  announce(message: QuestMessage, plan: Plan): void {
    this.messages.say(message, { quest: this.title(plan) }, "heading");
  }

  /** What a ready quest waits for. */
  handInNote({ handIn }: Plan): string {
    return typeof handIn === "string"
      ? this.messages.plain("handInTo", { person: this.world.nameOf(handIn) })
      : this.messages.plain("handInAnywhere");
  }

  /** What the sentences of refusal can name. */
  facts(plan: Plan): Values {
    const required = this.waitsFor(plan);
    return {
      quest: this.title(plan),
      limit: this.limit,
      required: required && this.title(required),
      person:
        typeof plan.handIn === "string"
          ? this.world.nameOf(plan.handIn)
          : undefined,
    };
  }
}
