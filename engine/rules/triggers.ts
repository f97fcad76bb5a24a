import { Agenda } from "./agenda.ts";
import { ruleKeys } from "./hash.ts";
import type { Rules } from "./rules.ts";
import type { Trigger } from "./schema.ts";
import type { Table } from "./state.ts";
import { traceConditions, type TraceEntry } from "./trace.ts";

export interface KeyedTrigger extends Trigger {
  readonly key: string;
}

/** A trigger's progress, besides the number of turns that its delay has run. */
const idle = -1;
const fired = -2;

/** The name that saves know each trigger by. */
export function triggerKeys(
  triggers: readonly Trigger[],
): Map<Trigger, string> {
  return ruleKeys(triggers, (trigger) => trigger.when);
}

const steps = ["rest", "reset", "begin", "fire", "recur"] as const;
type Step = (typeof steps)[number];

function phaseOf(
  progress: number,
  { delay = 0 }: Trigger,
): "idle" | "waiting" | "ripe" | "fired" {
  if (progress < 0) {
    return progress === idle ? "idle" : "fired";
  }
  return progress < delay ? "waiting" : "ripe";
}

export class Triggers {
  private readonly progress: Table<number>;
  private readonly agenda: Agenda<KeyedTrigger>;
  private readonly waiting = new Set<KeyedTrigger>();
  readonly all: readonly KeyedTrigger[];

  constructor(
    private readonly rules: Rules,
    triggers: readonly Trigger[],
    /** One that is asleep is not tested, and its delay stands still. */
    private readonly isAsleep: (trigger: Trigger) => boolean = () => false,
  ) {
    const keyed = [...triggerKeys(triggers)].map(([trigger, key]) => ({
      ...trigger,
      key,
    }));
    const byKey = new Map(keyed.map((trigger) => [trigger.key, trigger]));
    this.progress = rules.state.table("trigger", {
      start: () => idle,
      nameOfLost: (key) => (key.startsWith("#") ? "" : key),
      accepts: (key, value): value is number =>
        Number.isSafeInteger(value) && byKey.has(key),
      changed: (key, _before, after) => {
        const trigger = byKey.get(key);
        if (trigger && phaseOf(after, trigger) === "waiting") {
          this.waiting.add(trigger);
        } else if (trigger) {
          this.waiting.delete(trigger);
        }
      },
    });
    this.agenda = new Agenda(rules.state, keyed);
    this.all = keyed;
  }

  /** A turn passes for the delays that are running. */
  tick(triggers: Iterable<KeyedTrigger> = this.waiting): void {
    for (const trigger of triggers) {
      if (
        this.progress.ask(trigger.key, phaseOf, trigger) === "waiting" &&
        !this.isAsleep(trigger)
      ) {
        this.progress.set(trigger.key, this.progress.get(trigger.key) + 1);
      }
    }
  }

  /**
   * Tests them all, then runs those that are ready in file order, and returns
   * these. `everyTurn` fires only in a turn's first round.
   */
  runRound(turnPassed: boolean): KeyedTrigger[] {
    const ready: KeyedTrigger[] = [];
    for (const watch of this.agenda.takeDue()) {
      const trigger = watch.subject;
      const step = watch.check(() =>
        this.rules.state.which(steps, () => this.test(trigger)),
      );
      if (this.take(step, trigger, turnPassed)) {
        ready.push(trigger);
      }
    }
    for (const trigger of ready) {
      if (!this.rules.endings.isOver()) {
        this.rules.narrator.say(trigger.say);
        this.rules.run(trigger.do);
      }
    }
    return ready;
  }

  trace(): TraceEntry[] {
    return this.all.map(({ id, key, when, delay = 0, everyTurn }, index) => {
      const progress = this.progress.get(key);
      const running =
        progress < delay || !everyTurn
          ? `Its delay has run for ${progress} of ${delay} turns.`
          : "It fires on every turn.";
      return {
        kind: "trigger",
        subject: id ?? `number ${index + 1}`,
        fired: progress === fired || (everyTurn === true && progress >= delay),
        reason:
          progress === fired
            ? "It has fired."
            : progress === idle
              ? "Its conditions do not hold."
              : running,
        conditions: traceConditions(this.rules, when),
      };
    });
  }

  private test(trigger: KeyedTrigger): Step {
    const { key, repeat, delay = 0, everyTurn, when } = trigger;
    const phase = this.progress.ask(key, phaseOf, trigger);
    if ((phase === "fired" && !repeat) || this.isAsleep(trigger)) {
      return "rest";
    }
    if (phase === "ripe" && everyTurn) {
      // Reading the turn brings an `everyTurn` trigger back on the next one.
      this.rules.turn();
    }
    if (!this.rules.holds(when)) {
      return phase === "idle" ? "rest" : "reset";
    }
    if (phase === "ripe") {
      return everyTurn ? "recur" : "fire";
    }
    if (phase !== "idle") {
      return "rest";
    }
    return delay > 0 || everyTurn ? "begin" : "fire";
  }

  /** Returns whether the trigger's effects should run. */
  private take(
    step: Step,
    trigger: KeyedTrigger,
    turnPassed: boolean,
  ): boolean {
    const { key, delay = 0 } = trigger;
    if (step !== "rest" && step !== "recur") {
      this.progress.set(key, { reset: idle, begin: 0, fire: fired }[step]);
    }
    const recurs = step === "recur" || (step === "begin" && delay === 0);
    return step === "fire" || (recurs && turnPassed);
  }
}
