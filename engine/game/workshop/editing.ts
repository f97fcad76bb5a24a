import { written } from "../../rules/trace.ts";
import { player } from "../../story/schema.ts";
import type { Story } from "../../story/story.ts";
import { offStage } from "../../story/world/world.ts";
import type { Core } from "../core.ts";
import type { Edit } from "./edit.ts";

/** The effect that would make an edit of a place, or undefined if it names nothing that could be so moved. */
function moveFor(
  { world }: Story,
  id: string,
  place: string,
): Record<string, unknown> | undefined {
  if (id === player) {
    return world.rooms.has(place) ? { movePlayer: place } : undefined;
  }
  const isPlace =
    place === offStage || world.rooms.has(place) || world.things.has(place);
  return world.things.has(id) && isPlace
    ? { moveItem: { item: id, to: place } }
    : undefined;
}

/** Makes an edit and says so, or says that it names nothing in the pack. */
export function applyEdit(
  { rules, log, messages }: Core,
  story: Story | undefined,
  edit: Edit,
): void {
  const plan = log.plans.get(edit.id);
  const move =
    edit.of === "place" && story
      ? moveFor(story, edit.id, edit.value)
      : undefined;
  if (edit.of === "flag") {
    rules.flags.set(edit.id, edit.value);
  } else if (edit.of === "counter" && rules.counters.definitions.has(edit.id)) {
    rules.counters.set(edit.id, edit.value);
  } else if (edit.of === "quest" && plan) {
    const stage =
      edit.value === "open"
        ? undefined
        : plan.steps.at(
            edit.value === "ready" || edit.value === "done" ? -1 : 0,
          );
    log.reset(plan, stage, {
      state: edit.value,
      offered: true,
      byStory: plan.autoStart ?? false,
    });
  } else if (move) {
    rules.run([move]);
  } else {
    messages.say("editRefused", { edit: wordingOfEdit(edit) }, "warning");
  }
}

export function wordingOfEdit({ of, id, value }: Edit): string {
  return `[${of} ${id}: ${written(value === "" ? "off stage" : value)}]`;
}

/** Whether a line of the transcript is as `wordingOfEdit` writes it. */
export function isEditWording(line: string): boolean {
  return /^\[(flag|counter|quest|place) .*\]$/u.test(line);
}
