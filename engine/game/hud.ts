import type { QuestViewer } from "../quests/viewer.ts";
import type { Core } from "./core.ts";
import { Features } from "./features.ts";
import type { Mode } from "./mode.ts";
import { skirmishQuests } from "./skirmish/quests.ts";
import type { CounterView, EndingView, HudView, LevelView } from "./views.ts";

export function viewLevel({ rules: { levels } }: Core): LevelView | null {
  const number = levels.current();
  const level = levels.ladder[number - 1];
  if (!level) {
    return null;
  }
  const xp = levels.xp();
  return {
    number,
    title: level.title,
    xp,
    from: Math.min(level.xp, xp),
    next: levels.ladder[number]?.xp ?? null,
  };
}

export function questsDone({ log }: Core): string[] {
  return [...log.plans.values()]
    .filter((plan) => log.progress(plan.id).state === "done")
    .map((plan) => log.title(plan));
}

/** A story leaves out the skirmishes' quests, and a skirmish the story's, unless the player has met them. */
export function questCount({ log, pack, identity }: Core): number {
  const ofSkirmishes = skirmishQuests(pack);
  const isSkirmish = identity.skirmish !== undefined;
  return [...log.plans.values()].filter(
    (plan) => log.isListed(plan) || ofSkirmishes.has(plan.id) === isSkirmish,
  ).length;
}

function viewCounters({ rules: { counters } }: Core): CounterView[] {
  return counters.labelled.map(({ id, label }) => ({
    id,
    label,
    value: counters.get(id),
  }));
}

function viewEnding(core: Core): EndingView | null {
  const { rules, messages } = core;
  const world = core instanceof Features ? core.story.world : undefined;
  const ending = rules.endings.reached();
  return (
    ending && {
      id: ending.id,
      title:
        ending.title === undefined
          ? messages.plain("theEnd")
          : rules.narrator.plain(ending.title),
      win: ending.win ?? false,
      text: rules.narrator.render(ending.text),
      questsDone: questsDone(core),
      questCount: questCount(core),
      roomsVisited: world?.visited.differences.size ?? 0,
      roomCount: world?.rooms.size ?? 0,
      endingCount: rules.endings.all.length,
    }
  );
}

export function viewHud(
  core: Core,
  quests: QuestViewer,
  ofMode: ReturnType<Mode["hud"]>,
): HudView {
  const ending = viewEnding(core);
  const { outcome } = ofMode;
  const lastWord =
    outcome && !outcome.continues
      ? core.messages.plain(outcome.result === "won" ? "matchWon" : "matchLost")
      : null;
  return {
    title: core.pack.game.title,
    playerName: core.identity.playerName,
    turn: core.rules.turn(),
    level: viewLevel(core),
    counters: viewCounters(core),
    objective: quests.objective(),
    tutorial: core.guide.view(),
    ending,
    finale: ending?.title ?? lastWord,
    ...ofMode,
  };
}
