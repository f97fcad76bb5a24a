import type { Lesson, Slot, Task, Trail } from "./draft.ts";
import type { Follower, Split, Way } from "./split.ts";

/** A place where a lesson asks a question. Each answer, now or later, gets a slot and a run to fill it. */
export class Fork implements Follower {
  /** One for each of the split's ways, and in their order. */
  readonly slots: Slot[];

  constructor(
    readonly split: Split,
    private readonly lesson: Lesson,
    private readonly trail: Trail | undefined,
    private readonly tasks: Task[],
  ) {
    this.slots = split.ways.map((way) => this.slotFor(way));
    split.add(this);
  }

  follow(way: Way): void {
    if (!this.lesson.isDropped) {
      this.slots.push(this.slotFor(way));
    }
  }

  private slotFor(way: Way): Slot {
    const { lesson, trail: earlier } = this;
    const slot: Slot = { next: undefined };
    this.tasks.push({ lesson, slot, trail: { way, earlier } });
    return slot;
  }
}
