import type { Written } from "../written-pack.ts";
import { addDeed } from "./deeds.ts";
import type { Draft, Owner } from "./draft.ts";
import { reward } from "./rewards.ts";

function objective(draft: Draft): Written {
  const { dice } = draft;
  const text = draft.fresh("Task ");
  if (dice.percent(55)) {
    return { text, completion: draft.fact() };
  }
  if (dice.percent(60)) {
    const gifts = draft.npcs.length > 0 ? ["give:coin"] : [];
    const event = dice.pick([...draft.events, ...gifts, "take:metal"]);
    return { text, event, ...dice.maybe(25, { count: 2 }) };
  }
  const event = draft.fresh("chime");
  addDeed(draft, () => [{ emit: event }], 40);
  return { text, event, count: dice.between(1, 2) };
}

function addTasks(draft: Draft, quest: Owner): void {
  const { dice } = draft;
  if (dice.percent(35)) {
    quest.stages = [
      {
        objective: "Begin",
        completion: dice.pick(draft.facts),
        ...(dice.percent(50) && { onComplete: reward(draft) }),
      },
      { objectives: [objective(draft)] },
    ];
    return;
  }
  quest.objectives = [
    objective(draft),
    ...(dice.percent(20)
      ? [{ ...objective(draft), optional: dice.percent(50) }]
      : []),
  ];
}

function addStart(draft: Draft, quest: Owner): void {
  const { id } = quest;
  const start = draft.dice.pick([
    ...["autoStart", "autoStart", "offered", "offered"],
    ...["startQuest", "offerQuest", "acceptQuest"],
  ]);
  if (start !== "autoStart" && start !== "offered") {
    addDeed(draft, () => [{ [start]: id }], 25);
  }
  quest.autoStart = start === "autoStart";
  quest.offered = start === "offered" || start === "acceptQuest";
}

export function addQuest(draft: Draft): void {
  const { dice } = draft;
  const [earlier] = draft.quests;
  const id = earlier ? "favour" : "errand";
  const quest: Owner = { id, title: id };
  draft.quests.push(quest);
  addStart(draft, quest);
  addTasks(draft, quest);
  if (earlier && dice.percent(60)) {
    quest.requires = earlier.id;
  }
  if (dice.percent(earlier ? 60 : 15)) {
    const keepProgressOnAbandon = dice.percent(40);
    draft.game.questLog = { maxActive: 1, keepProgressOnAbandon };
  }
  if (dice.percent(35)) {
    quest.handIn = dice.percent(50) ? true : draft.person().id;
    if (dice.percent(40)) {
      addDeed(draft, () => [{ handInQuest: id }], 10);
    }
  }
  if (dice.percent(25)) {
    quest.failWhen = dice.pick(draft.facts);
  }
  if (dice.percent(20)) {
    addDeed(draft, () => [{ failQuest: id }], 30);
  }
  if (dice.percent(35)) {
    quest.onComplete = reward(draft);
  } else {
    const others = ["active", "ready", "failed", "open"];
    const state = dice.percent(80) ? "done" : dice.pick(others);
    draft.facts.push({ questIs: { quest: id, state } });
  }
}
