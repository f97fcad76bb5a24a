import type { Written } from "../written-pack.ts";
import type { Draft } from "./draft.ts";

/** Returns an effect, and leaves the fact that it brings about. */
type Reward = (draft: Draft) => Written;

const flag: Reward = (draft) => {
  const id = draft.fresh("flag");
  draft.facts.push({ flag: id });
  draft.mishaps.push({ clearFlag: id });
  return { setFlag: id };
};

const boundedCounter: Reward = (draft) => {
  const { dice } = draft;
  const id = draft.fresh("gauge");
  draft.counters[id] = { start: dice.between(0, 1), min: 0, max: 2 };
  draft.facts.push({
    counter: {
      id,
      ...dice.pick([{ atLeast: 2 }, { atLeast: 1, atMost: 1 }, {}]),
    },
  });
  draft.mishaps.push(
    { addCounter: { id, amount: -1 } },
    { setCounter: { id, value: 0 } },
  );
  return dice.pick([
    { addCounter: id },
    { addCounter: id },
    { setCounter: { id, value: 2 } },
  ]);
};

const growingCounter: Reward = (draft) => {
  const id = draft.fresh("tally");
  const bounds = [{ atLeast: 1 }, { atLeast: 2 }, { atLeast: 1, atMost: 1 }];
  draft.facts.push({ counter: { id, ...draft.dice.pick(bounds) } });
  draft.mishaps.push({ addCounter: { id, amount: 2 } });
  return { addCounter: id };
};

const experience: Reward = (draft) => {
  draft.game.levels = [
    { xp: 0, title: "Novice" },
    { xp: 10, title: "Adept" },
  ];
  draft.facts.push({ level: 2 });
  return { addXp: draft.dice.pick([5, 10, 10]) };
};

const newItem: Reward = (draft) => {
  if (!draft.hasRoomForPortable()) {
    return flag(draft);
  }
  const old = draft.portable();
  const { id } = draft.addItem("gem", {});
  draft.facts.push({ hasItem: id });
  return draft.dice.pick([
    { giveItem: id },
    { moveItem: { item: id, to: draft.dice.pick([draft.room(), "here"]) } },
    { replaceItem: { item: old, with: id } },
  ]);
};

const journey: Reward = (draft) => {
  const room = draft.room();
  draft.facts.push({ inRoom: room });
  return { movePlayer: room };
};

const summons: Reward = (draft) => {
  const [person] = draft.npcs;
  if (!person) {
    return flag(draft);
  }
  const to = draft.dice.pick([draft.room(), "here"]);
  draft.facts.push({ itemAt: { item: person.id, place: to } });
  return { moveNpc: { npc: person.id, to } };
};

const rewards = [
  ...[flag, flag, flag, newItem, newItem],
  ...[boundedCounter, growingCounter, experience, journey, summons],
];

/** What a rule does: something useful, at times by luck, and at times at a price. */
export function reward(draft: Draft): Written[] {
  const { dice } = draft;
  const price = dice.percent(30) ? [draft.mishap()] : [];
  const proviso = dice.pick([{ chance: 50 }, dice.pick(draft.facts)]);
  const gain = dice.pick(rewards)(draft);
  return dice.percent(15)
    ? [{ if: { when: proviso, then: gain, else: price } }]
    : [gain, ...price, ...(dice.percent(10) ? [{ say: "Well." }] : [])];
}
