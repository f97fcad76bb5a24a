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

  constructor(private readonly story: Story) {
    for (const person of story.world.things.values()) {
      if (person.dialogue) {
        this.nameLines(person, person.dialogue);
      }
    }
    const { state } = story.rules;
    this.spent = state.marks("said");
    this.openLine = state.table<string>("conversation", {
      start: () => "",
      accepts: (_id, key): key is string =>
        key === "" || (typeof key === "string" && this.linesByKey.has(key)),
    });
  }

  partner(): Thing | undefined {
    return this.choices().length > 0 ? this.current()?.person : undefined;
  }

  choices(): Choice[] {
    return (
      this.current()?.line.choices?.filter((choice) =>
        this.isAvailable(choice),
      ) ?? []
    );
  }

  /** Opens the first line that applies. Returns whether there was one. */
  begin(person: Thing): boolean {
    const line = person.dialogue?.find(
      (one) => one.entry !== false && this.isAvailable(one),
    );
    if (line) {
      this.attempt(() => {
        this.speak(line);
      });
    }
    return line !== undefined;
  }

  choose(choice: Choice): void {
    const { rules } = this.story;
    const lines = this.current()?.person.dialogue ?? [];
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
        this.speak(next);
      }
    });
  }

  end(): void {
    this.openLine.set("", "");
  }

  /** Closes a conversation that has run out, so that it cannot spring open again later. */
  tidy(): void {
    if (this.choices().length === 0) {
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
    this.openLine.set("", this.keyOf(line));
    rules.narrator.say(line.text);
    rules.run(line.do);
  }

  private current(): Spoken | undefined {
    const { world, rules } = this.story;
    const spoken = this.linesByKey.get(this.openLine.get());
    return spoken && isPresent(world, spoken.person) && !rules.endings.isOver()
      ? spoken
      : undefined;
  }

  private isAvailable(part: Line | Choice): boolean {
    return (
      !(part.once && this.spent.get(this.keyOf(part))) &&
      this.story.rules.holds(part.when)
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
