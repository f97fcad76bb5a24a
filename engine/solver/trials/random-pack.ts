import { Dice } from "./dice.ts";
import { addDeed } from "./random/deeds.ts";
import { Draft } from "./random/draft.ts";
import { addCoin, addRooms, props } from "./random/props.ts";
import { addQuest } from "./random/quests.ts";
import { reward } from "./random/rewards.ts";
import { filesOf, type PackFiles } from "./written-pack.ts";

function guardPassage(draft: Draft): void {
  const { dice } = draft;
  const { exit, alternatives } = dice.pick(draft.passages);
  exit.when = dice.percent(10) ? { chance: 50 } : draft.need();
  if (dice.percent(30)) {
    alternatives.push(
      dice.pick([{ to: draft.room() }, { do: draft.mishap() }]),
    );
  } else if (dice.percent(50)) {
    exit.blocked = "Not yet.";
  }
  draft.facts.push({ [dice.pick(["inRoom", "visited"])]: exit.to });
}

function addPuzzle(draft: Draft): void {
  addDeed(draft, () => reward(draft));
}

function addTrap(draft: Draft): void {
  addDeed(draft, () => [draft.mishap()], 45);
}

function addEndings(draft: Draft): void {
  const { dice, endings } = draft;
  if (dice.percent(55)) {
    const place = dice.percent(50) ? [{ inRoom: draft.room() }] : [];
    endings.push({ id: "won", win: true, when: [...draft.need(), ...place] });
  } else {
    endings.push({ id: "won", win: true });
    addDeed(draft, () => [{ end: "won" }], 100);
  }
  if (dice.percent(25)) {
    const when = [dice.pick(draft.facts), { not: dice.pick(draft.facts) }];
    endings.splice(dice.between(0, endings.length), 0, {
      id: "other",
      win: dice.percent(40),
      when: [...when, { inRoom: dice.pick(draft.rooms.slice(1)).id }],
    });
  }
}

/** A tiny story that uses a few features, with rules that depend on each other. */
export function randomPack(seed: number): PackFiles {
  const dice = new Dice(seed);
  const draft = new Draft(dice);
  addRooms(draft);
  addCoin(draft);
  const propCount = dice.pick([0, 1, 1, 1, 1, 2]);
  for (const addProp of new Set(
    Array.from({ length: propCount }, () => dice.pick(props)),
  )) {
    addProp(draft);
  }
  const plots = [
    addPuzzle,
    addPuzzle,
    addPuzzle,
    addTrap,
    guardPassage,
    addQuest,
  ];
  for (
    let left = dice.pick([1, 2, 2, 3]) - Number(propCount > 1);
    left > 0;
    left--
  ) {
    (draft.quests.length > 1 ? addPuzzle : dice.pick(plots))(draft);
  }
  if (draft.quests.length === 1 && dice.percent(20)) {
    addQuest(draft);
  }
  addEndings(draft);
  const { game, counters, rooms, items, npcs, quests, triggers, endings } =
    draft;
  return filesOf({
    game: { ...game, counters },
    ...{ rooms, items, npcs, quests, triggers, endings },
  });
}
