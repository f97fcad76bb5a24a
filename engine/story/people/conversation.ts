import { ruleKeys } from "../../rules/hash.ts";
import type { Table } from "../../rules/state.ts";
import type { Choice, Line } from "../schema.ts";
import type { Story } from "../story.ts";
import { isPresent } from "../world/sight.ts";
import type { Thing } from "../world/things.ts";

interface Spoken {
  readonly person: Thing;
  readonly line: Line;
}

/** Who the player is talking to, and what they can say. */
export class Conversation {
  private readonly keys = new Map<Line | Choice, string>();
  private readonly linesByKey = new Map<string, Spoken>();
  /** The key of the line whose choices are open, or "". */
  private readonly openLine: Table<string>;
  private readonly spent: Table<boolean>;
  /** A rule opened it, so the person need not be there. */
  private readonly isCalled: Table<boolean>;
  /** The lines whose effects are running. */
  private readonly speaking = new Set<Line>();

  constructor(private readonly story: Story) {
    for (const person of story.world.things.values()) {
      if (person.dialogue) {
        this.nameLines(person, person.dialogue);
      }
    }
    const { state } = story.rules;
    this.spent = state.marks("said");
    this.isCalled = state.marks("called");
    this.openLine = state.table<string>("conversation", {
      start: () => "",
      accepts: (_id, key): key is string =>
        key === "" || (typeof key === "string" && this.linesByKey.has(key)),
    });
  }

  /** The line whose choices are open. */
  current(): Spoken | undefined {
    const { world, rules } = this.story;
    const spoken = this.linesByKey.get(this.openLine.get());
    return spoken &&
      (this.isCalled.get() ||
        rules.state.whether(() => isPresent(world, spoken.person))) &&
      !rules.endings.isOver()
      ? spoken
      : undefined;
  }

  partner(): Thing | undefined {
    const spoken = this.current();
    return spoken?.line.choices?.some((choice) => this.isAvailable(choice))
      ? spoken.person
      : undefined;
  }

  isWith(person: Thing): boolean {
    return (
      this.openLine.ask("", this.isLineOf, person) &&
      this.story.rules.state.whether(() => this.partner() === person)
    );
  }

  private readonly isLineOf = (key: string, person: Thing): boolean =>
    this.linesByKey.get(key)?.person === person;

  /** Whether it is among the `choices`, without looking at the others. */
  offers(line: Line, choice: Choice): boolean {
    return (
      this.openLine.is("", this.keyOf(line)) &&
      this.current() !== undefined &&
      this.isAvailable(choice)
    );
  }

  choices(): Choice[] {
    return (
      this.current()?.line.choices?.filter((choice) =>
        this.isAvailable(choice),
      ) ?? []
    );
  }

  /** The choice of that number among those on offer. If there is none, it says so. */
  numbered(choices: readonly Choice[], number: number): Choice | undefined {
    const choice = choices[number - 1];
    if (!choice) {
      const count = choices.length;
      this.story.messages.say(count > 0 ? "noSuchChoice" : "noChoices", {
        count,
      });
    }
    return choice;
  }

  /** Opens the first line that applies. Returns whether there was one. */
  begin(person: Thing): boolean {
    const line = this.openerOf(person);
    if (line) {
      this.attempt(() => {
        this.end();
        this.speak(line);
      });
    }
    return line !== undefined;
  }

  /** Opens that line, or the first that applies, wherever the person is. */
  call(person: Thing, id?: string): void {
    const line =
      id === undefined
        ? this.openerOf(person)
        : person.dialogue?.find((one) => one.id === id);
    if (line && !this.speaking.has(line)) {
      this.isCalled.set("", true);
      this.story.handOver(() => this.speak(line));
    }
  }

  choose(choice: Choice): void {
    const { rules } = this.story;
    const lines = this.current()?.person.dialogue ?? [];
    const isCalled = this.isCalled.get();
    this.attempt(() => {
      this.spend(choice);
      this.end();
      rules.narrator.say(choice.say);
      rules.run(choice.do);
      const next =
        choice.next === undefined
          ? undefined
          : lines.find((line) => line.id === choice.next);
      if (next && !rules.endings.isOver()) {
        this.isCalled.set("", isCalled);
        this.speak(next);
      }
    });
  }

  end(): void {
    this.openLine.set("", "");
    this.isCalled.set("", false);
  }

  /** Closes a conversation that has run out, so that it cannot spring open again later. */
  tidy(): void {
    if (!this.partner()) {
      this.end();
    }
  }

  private attempt(step: () => void): void {
    if (!this.story.handOver(() => this.story.rules.attempt(step))) {
      this.story.takeBearings();
    }
  }

  private speak(line: Line): void {
    const { rules } = this.story;
    this.spend(line);
    this.openLine.set("", line.choices ? this.keyOf(line) : "");
    rules.narrator.say(line.text);
    this.speaking.add(line);
    try {
      rules.run(line.do);
    } finally {
      // The solver breaks a run off by throwing, and goes on with the same story.
      this.speaking.delete(line);
    }
  }

  private openerOf(person: Thing): Line | undefined {
    return person.dialogue?.find(
      (line) => line.entry !== false && this.isAvailable(line),
    );
  }

  private isAvailable(part: Line | Choice): boolean {
    return (
      !(part.once && this.spent.get(this.keyOf(part))) &&
      this.story.rules.permits(part.when)
    );
  }

  private spend(part: Line | Choice): void {
    if (part.once) {
      this.spent.set(this.keyOf(part), true);
    }
  }

  private keyOf(part: Line | Choice): string {
    return this.keys.get(part) ?? "";
  }

  private nameLines(person: Thing, lines: readonly Line[]): void {
    for (const [line, name] of ruleKeys(lines, (one) => one.when)) {
      const key = `${person.id}/${name}`;
      this.keys.set(line, key);
      this.linesByKey.set(key, { person, line });
      for (const [choice, choiceName] of ruleKeys(
        line.choices ?? [],
        (one) => one.text,
      )) {
        // A choice with an id is the same choice in every line of that person.
        this.keys.set(
          choice,
          choice.id === undefined
            ? `${key}/${choiceName}`
            : `${person.id}//${choice.id}`,
        );
      }
    }
  }
}
