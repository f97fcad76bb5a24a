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

export class Triggers {
  private readonly progress: Table<number>;
  private readonly agenda: Agenda<KeyedTrigger>;
  private readonly all: readonly KeyedTrigger[];

  constructor(
    private readonly rules: Rules,
    triggers: readonly Trigger[],
  ) {
    const keyed = [...ruleKeys(triggers, (trigger) => trigger.when)].map(
      ([trigger, key]) => ({
        ...trigger,
        key,
      }),
    );
    const keys = new Set(keyed.map((trigger) => trigger.key));
    this.progress = rules.state.table("trigger", {
      start: () => idle,
      nameOfLost: (key) => (key.startsWith("#") ? "" : key),
      accepts: (key, value): value is number =>
        Number.isSafeInteger(value) && keys.has(key),
    });
    this.agenda = new Agenda(rules.state, keyed);
    this.all = keyed;
  }

  /**
   * Tests them all, then runs those that are ready in file order, and returns
   * these. Delays and `everyTurn` move on only in a turn's first round.
   */
  runRound(turnPassed: boolean): KeyedTrigger[] {
    const ready: KeyedTrigger[] = [];
    for (const watch of this.agenda.takeDue()) {
      const trigger = watch.subject;
      const holds = watch.check(() => this.test(trigger));
      if (holds !== null && this.advance(trigger, holds, turnPassed)) {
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

  /** Null once the trigger is spent. */
  private test(trigger: KeyedTrigger): boolean | null {
    const progress = this.progress.get(trigger.key);
    if (progress === fired && !trigger.repeat) {
      return null;
    }
    if (progress >= 0) {
      // Reading the turn brings a running trigger back on the next one.
      this.rules.turn();
    }
    return this.rules.holds(trigger.when);
  }

  private advance(
    trigger: KeyedTrigger,
    holds: boolean,
    turnPassed: boolean,
  ): boolean {
    const { key, delay = 0, everyTurn = false } = trigger;
    const progress = this.progress.get(key);
    if (!holds) {
      this.progress.set(key, idle);
      return false;
    }
    if (progress === fired) {
      return false;
    }
    const waited =
      progress === idle ? 0 : Math.min(progress + Number(turnPassed), delay);
    const ready = waited >= delay && (turnPassed || !everyTurn);
    this.progress.set(key, ready && !everyTurn ? fired : waited);
    return ready;
  }
}
