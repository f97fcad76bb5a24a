import { Consequences } from "../../game/consequences.ts";
import type { Features } from "../../game/features.ts";
import type { Watcher } from "../../rules/state.ts";
import { keyOfAlarms, type Alarm, type Alarms } from "./alarms.ts";
import type { Lesson } from "./draft.ts";
import { nameOfTrigger } from "./rule-names.ts";
import type { Supposer } from "./supposer.ts";

export type Agenda = "triggers" | "quests" | "endings";

/** The lessons in which triggers, quests and endings are run, one for each set of them that can be due. */
export class Reckonings {
  private readonly watchers = new Map<
    Watcher,
    { agenda: Agenda; name: string }
  >();
  private readonly lessons = new Map<string, Lesson>();
  private readonly consequences: Consequences;

  constructor(
    private readonly features: Features,
    private readonly supposer: Supposer,
    private readonly alarms: Alarms,
  ) {
    const { triggers, log, quests, pack, rules } = features;
    const subjects = new Map<unknown, { agenda: Agenda; name: string }>([
      ...triggers.all.map(
        (one) =>
          [one, { agenda: "triggers", name: nameOfTrigger(one) }] as const,
      ),
      ...[...log.plans].map(
        ([id, one]) =>
          [one, { agenda: "quests", name: `the quest "${id}"` }] as const,
      ),
      ...quests.watched.map(
        (one) =>
          [
            one,
            { agenda: "quests", name: `the quest "${one.plan.id}"` },
          ] as const,
      ),
      ...pack.endings.map(
        (one) =>
          [one, { agenda: "endings", name: `the ending "${one.id}"` }] as const,
      ),
    ]);
    this.consequences = new Consequences(features);
    for (const watch of rules.state.agendas.flatMap((agenda) =>
      agenda.takeDue(),
    )) {
      const rule = subjects.get(watch.subject);
      watch.check(() => undefined);
      if (rule) {
        this.watchers.set(watch, rule);
        // By itself and knowing nothing, it shows all that it can read.
        this.lessonFor(
          rule.agenda,
          [alarms.of(watch)],
          rule.agenda === "triggers",
          0,
        );
      }
    }
  }

  agendaOf({ watcher }: Alarm): Agenda | undefined {
    return this.watchers.get(watcher)?.agenda;
  }

  /** A lesson that has been learnt. With "all", it runs every rule to the end. */
  of(
    agenda: Agenda | "all",
    due: readonly Alarm[],
    turnPassed: boolean,
  ): Lesson {
    const { supposer } = this;
    const wakesItself = agenda === "all" || agenda === "quests";
    const lesson = this.lessonFor(
      agenda,
      due,
      turnPassed,
      wakesItself ? supposer.round : 0,
    );
    supposer.study();
    return lesson;
  }

  rechecks(): Lesson[] {
    return [...this.watchers].map(([watcher, { agenda }]) =>
      this.of(agenda, [this.alarms.of(watcher)], false),
    );
  }

  /** At a new round: who wakes whom has changed. */
  dropOutdated(): void {
    for (const lesson of this.lessons.values()) {
      lesson.isDropped = lesson.round > 0;
    }
  }

  private lessonFor(
    agenda: Agenda | "all",
    due: readonly Alarm[],
    turnPassed: boolean,
    round: number,
  ): Lesson {
    const key = [agenda, round, turnPassed, keyOfAlarms(due)].join();
    let lesson = this.lessons.get(key);
    if (!lesson) {
      const { triggers, quests, rules } = this.features;
      const run = {
        triggers: () => triggers.runRound(turnPassed),
        quests: () => quests.update(),
        endings: () => rules.endings.update(),
        all: () => this.consequences.runRules(turnPassed),
      }[agenda];
      const name = (): string =>
        [
          ...new Set(
            due.map(({ watcher }) => this.watchers.get(watcher)?.name),
          ),
        ].join(" together with ");
      lesson = this.supposer.teachSequel(
        name,
        () => {
          for (const alarm of due) {
            this.supposer.wake(alarm);
          }
          run();
        },
        round,
      );
      this.lessons.set(key, lesson);
    }
    return lesson;
  }
}
