import type { QuestViewer } from "../quests/viewer.ts";
import { viewScene } from "../story/scene.ts";
import type { Features } from "./features.ts";
import type { CounterView, EndingView, HudView, LevelView } from "./views.ts";

export function viewLevel({ rules: { levels } }: Features): LevelView | null {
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

export function questsDone({ log }: Features): string[] {
  return [...log.plans.values()]
    .filter((plan) => log.progress(plan.id).state === "done")
    .map((plan) => log.title(plan));
}

function viewCounters({ rules: { counters } }: Features): CounterView[] {
  return counters.labelled.map(({ id, label }) => ({
    id,
    label,
    value: counters.get(id),
  }));
}

function viewEnding(features: Features): EndingView | null {
  const { rules, messages, log, story } = features;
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
      questsDone: questsDone(features),
      questCount: log.plans.size,
      roomsVisited: story.world.visited.differences.size,
      roomCount: story.world.rooms.size,
      endingCount: rules.endings.all.length,
    }
  );
}

export function viewHud(
  features: Features,
  quests: QuestViewer,
  controls: Pick<HudView, "choices" | "canUndo">,
): HudView {
  return {
    title: features.pack.game.title,
    playerName: features.identity.playerName,
    turn: features.rules.turn(),
    scene: viewScene(features.story),
    level: viewLevel(features),
    counters: viewCounters(features),
    objective: quests.objective(),
    tutorial: features.guide.view(),
    ending: viewEnding(features),
    ...controls,
  };
}
