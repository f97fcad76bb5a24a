import {
  cleared,
  isMet,
  isUnderWay,
  standings,
} from "../../quests/progress.ts";
import {
  traceConditions,
  written,
  type TraceEntry,
} from "../../rules/trace.ts";
import { player } from "../../story/schema.ts";
import type { Story } from "../../story/story.ts";
import { offStage } from "../../story/world/world.ts";
import type { Core } from "../core.ts";
import type { Edit } from "./edit.ts";
import type { WorkshopView } from "./view.ts";

function traceObjectives({ log, rules }: Core): TraceEntry[] {
  const underWay = [...log.plans.values()].filter((plan) =>
    isUnderWay(log.progress(plan.id)),
  );
  return underWay.flatMap((plan) =>
    standings(plan, log.progress(plan.id)).map((standing): TraceEntry => {
      const { goal, tally } = standing;
      const counted = `It has counted ${tally.count} of ${goal.target} "${goal.event ?? ""}" events since its stage began.`;
      return {
        kind: "objective",
        subject: `${plan.id}: ${rules.narrator.plain(goal.text)}`,
        fired: isMet(standing),
        reason:
          goal.event === undefined
            ? isMet(standing)
              ? "It has been met."
              : "Its conditions do not hold."
            : counted,
        conditions: traceConditions(rules, goal.completion),
      };
    }),
  );
}

function traceEndings({ rules }: Core): TraceEntry[] {
  return rules.endings.all.map((ending) => {
    const fired = rules.endings.reached() === ending;
    const waits = ending.when
      ? "Its conditions do not hold."
      : 'Only the effect "end" reaches it.';
    return {
      kind: "ending",
      subject: ending.id,
      fired,
      reason: fired ? "The game ended here." : waits,
      conditions: traceConditions(rules, ending.when),
    };
  });
}

export function viewWorkshop(
  core: Core,
  story: Story | undefined,
): WorkshopView {
  const { rules, log, pack, triggers } = core;
  const things = [...(story?.world.things.values() ?? [])].filter(
    ({ id }) => id !== player,
  );
  return {
    flags: pack.flags.map((id) => ({ id, value: rules.flags.get(id) })),
    counters: [...rules.counters.definitions.keys()].map((id) => ({
      id,
      value: rules.counters.get(id),
    })),
    quests: [...log.plans.values()].map((plan) => ({
      id: plan.id,
      name: log.title(plan),
      state: log.progress(plan.id).state,
    })),
    rooms: story
      ? pack.rooms.map((room) => ({
          id: room.id,
          name: story.names.bare(room),
        }))
      : [],
    things: story
      ? things.map((thing) => ({
          id: thing.id,
          name: story.names.bare(thing),
          places: story.world.placesOf(thing),
        }))
      : [],
    lastCommand: story?.trace ?? [],
    rules: [
      ...traceObjectives(core),
      ...triggers.trace(),
      ...traceEndings(core),
    ],
  };
}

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
    log.change(plan, {
      ...cleared,
      state: edit.value,
      offered: true,
      byStory: plan.autoStart ?? false,
      stage: stage?.mark ?? null,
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
