import { isUnderWay } from "../../quests/progress.ts";
import { isMet } from "../../quests/tallies.ts";
import type { Text } from "../../rules/fields.ts";
import { traceConditions, type TraceEntry } from "../../rules/trace.ts";
import { player } from "../../story/schema.ts";
import type { Story } from "../../story/story.ts";
import type { Thing } from "../../story/world/things.ts";
import { offStage } from "../../story/world/world.ts";
import type { Core } from "../core.ts";
import { matching, type Labels } from "./matching.ts";
import type { WorkshopList, WorkshopQuery, WorkshopView } from "./view.ts";

interface Named {
  readonly id: string;
  readonly name: Text;
}

function traceObjectives({ log, rules }: Core): TraceEntry[] {
  const underWay = [...log.plans.values()].filter((plan) =>
    isUnderWay(log.progress(plan.id)),
  );
  return underWay.flatMap((plan) =>
    log.tallies.standings(plan).map((standing): TraceEntry => {
      const { goal, count } = standing;
      const counted = `It has counted ${count} of ${goal.target} "${goal.event ?? ""}" events since its stage began.`;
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

const traceLabels: Labels<TraceEntry> = {
  id: ({ subject }) => subject,
  name: ({ kind, conditions }) =>
    [kind, ...conditions.map(({ text }) => text)].join(" "),
};

const placesOfEveryGame = [
  { id: player, name: "Carried" },
  { id: offStage, name: "Off stage" },
];

export function viewWorkshop(
  core: Core,
  story: Story | undefined,
  { filter, counts, except }: WorkshopQuery,
): WorkshopView {
  const { rules, log, pack, triggers } = core;
  const totals: Partial<Record<WorkshopList, number>> = {};
  const page = <Entry>(
    list: WorkshopList,
    all: () => readonly Entry[],
    labels: Labels<Entry>,
  ): readonly Entry[] => {
    const count = counts[list];
    if (count === undefined) {
      return [];
    }
    const found = matching(all(), filter, labels).filter(
      (entry) => labels.id(entry) !== except,
    );
    totals[list] = found.length;
    return found.slice(0, count);
  };

  const byId: Labels<string> = { id: (id) => id, name: () => "" };
  const byName: Labels<Named> = {
    id: ({ id }) => id,
    name: ({ name }) => rules.narrator.plain(name),
  };
  const named = (entry: Named): { id: string; name: string } => ({
    id: entry.id,
    name: byName.name(entry),
  });
  const rooms = (): readonly Named[] => (story ? pack.rooms : []);
  const things = (): Thing[] =>
    [...(story?.world.things.values() ?? [])].filter(({ id }) => id !== player);
  return {
    flags: page("flags", () => pack.flags, byId).map((id) => ({
      id,
      value: rules.flags.get(id),
    })),
    counters: page(
      "counters",
      () => [...rules.counters.definitions.keys()],
      byId,
    ).map((id) => ({ id, value: rules.counters.get(id) })),
    quests: page("quests", () => [...log.plans.values()], {
      id: ({ id }) => id,
      name: (plan) => log.title(plan),
    }).map((plan) => ({
      id: plan.id,
      name: log.title(plan),
      state: log.progress(plan.id).state,
    })),
    rooms: page("rooms", rooms, byName).map(named),
    places: page(
      "places",
      () => [...placesOfEveryGame, ...rooms(), ...things()],
      byName,
    ).map(named),
    things: page<Thing>("things", things, byName).map((thing) => ({
      ...named(thing),
      places: story?.world.placesOf(thing) ?? [],
    })),
    lastCommand: page("lastCommand", () => story?.trace ?? [], traceLabels),
    rules: page(
      "rules",
      () => [
        ...traceObjectives(core),
        ...triggers.trace(),
        ...traceEndings(core),
      ],
      traceLabels,
    ),
    totals,
  };
}
