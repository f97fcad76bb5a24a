import type { Watcher } from "../../rules/state.ts";
import type { Cell } from "./cell.ts";
import type { Write } from "./draft.ts";
import { wholeValue, type Question } from "./knowledge.ts";

/** A watcher that is due, with the answer that woke it, for as long as that still holds. */
export interface Alarm {
  readonly id: number;
  readonly watcher: Watcher;
  readonly news?: {
    readonly cell: Cell;
    readonly question: Question;
    readonly answer: unknown;
  };
}

export function keyOfAlarms(alarms: readonly Alarm[]): string {
  return alarms.map(({ id }) => id).join();
}

/** Keeps track of who is due from one part of a move to the next. Alarms that are alike are one object. */
export class Alarms {
  private count = 0;
  private readonly known = new Map<
    Watcher,
    Map<unknown, Map<unknown, Alarm>>
  >();

  of(watcher: Watcher, news?: Alarm["news"]): Alarm {
    const byQuestion =
      this.known.get(watcher) ?? new Map<unknown, Map<unknown, Alarm>>();
    // All cells share the question for the whole value.
    const about = news?.question === wholeValue ? news.cell : news?.question;
    const byAnswer = byQuestion.get(about) ?? new Map<unknown, Alarm>();
    const alarm = byAnswer.get(news?.answer) ?? {
      id: this.count++,
      watcher,
      news,
    };
    this.known.set(
      watcher,
      byQuestion.set(about, byAnswer.set(news?.answer, alarm)),
    );
    return alarm;
  }

  /** Those that are due after some writes, in a fixed order. */
  after(
    due: readonly Alarm[],
    writes: readonly Write[],
    round: number,
  ): Alarm[] {
    const alarms = new Set(
      due.map((alarm) =>
        writes.some(({ cell }) => cell === alarm.news?.cell)
          ? this.of(alarm.watcher)
          : alarm,
      ),
    );
    for (const { cell, position, before, value } of writes) {
      cell.eachWoken(before, value, round, (watcher, question) => {
        const answer = question.look(cell.values[position]);
        alarms.add(this.of(watcher, { cell, question, answer }));
      });
    }
    return [...alarms].sort((first, second) => first.id - second.id);
  }
}
