import { expect, test } from "vitest";
import {
  Objective,
  Quest,
  QuestLogSettings,
  Stage,
} from "../../quests/schema.ts";
import { questVocabulary } from "../../quests/vocabulary.ts";
import { coreVocabulary } from "../../rules/core-vocabulary.ts";
import { Counter, Ending, Trigger } from "../../rules/schema.ts";
import {
  Choice,
  Exit,
  Item,
  Line,
  Person,
  Reaction,
  Room,
} from "../../story/schema.ts";
import { storyVocabulary } from "../../story/vocabulary.ts";
import { entriesWithin } from "./entries-within.ts";
import { randomPack } from "./random-pack.ts";
import { packFrom } from "./written-pack.ts";

const packs = Array.from({ length: 300 }, (_, at) =>
  packFrom(randomPack(at + 1)),
);
const entries = entriesWithin(packs);

/** The mappings that stand under any of these keys, in any pack. */
function under(...keys) {
  return entries.flatMap(([key, value]) => (keys.includes(key) ? value : []));
}

function unused(wanted, mappings) {
  const used = new Set(mappings.flatMap(Object.keys));
  return wanted.filter((key) => !used.has(key));
}

test("a seed always gives the same pack", () => {
  expect(randomPack(7)).toEqual(randomPack(7));
  expect(randomPack(7)).not.toEqual(randomPack(8));
});

test.each([
  ["conditions", ["when", "completion", "failWhen", "not", "any", "all"]],
  ["effects", ["do", "onComplete", "then", "else"]],
])("the packs use all the %s", (kind, keys) => {
  const wanted = [coreVocabulary, storyVocabulary, questVocabulary]
    .flatMap((vocabulary) => Object.keys(vocabulary[kind]))
    .filter((name) => name !== "startScenario");
  expect(unused(wanted, under(...keys))).toEqual([]);
});

const exits = under("exits").flatMap(Object.values).flat();
const counters = under("counters").flatMap(Object.values);
const ofPeople = [
  "aliases",
  "description",
  "article",
  "plural",
  "listing",
  "pronoun",
];

// The last column has the keys that only change what is shown, or name a rule in saves.
test.each([
  ["an item", Item, under("items"), []],
  ["a reaction", Reaction, under("reactions"), ["id"]],
  ["an exit", Exit, exits, ["name", "description"]],
  [
    "a room",
    Room,
    under("rooms"),
    ["aliases", "description", "darkDescription", "picture"],
  ],
  ["a person", Person, under("npcs"), [...ofPeople, "scenery"]],
  ["a line", Line, under("dialogue"), []],
  ["a choice", Choice, under("choices"), ["id"]],
  ["a trigger", Trigger, under("triggers"), ["id"]],
  ["a quest", Quest, under("quests"), ["description"]],
  ["a stage", Stage, under("stages"), ["id"]],
  ["an objective", Objective, under("objectives"), ["id"]],
  ["the quest log", QuestLogSettings, under("questLog"), []],
  ["a counter", Counter, counters, ["label"]],
  ["an ending", Ending, under("endings"), ["title", "text"]],
])("the packs use every key of %s", (_, schema, mappings, idle) => {
  const wanted = Object.keys(schema.properties).filter(
    (key) => !idle.includes(key),
  );
  expect(unused(wanted, mappings)).toEqual([]);
});

test("the packs have the shapes that no one key stands for", () => {
  const isOneWay = ({ rooms }) =>
    rooms.some(({ exits }) => Object.keys(exits).length === 0);
  expect(packs.some(isOneWay)).toBe(true);
  expect(
    under("exits")
      .flatMap(Object.values)
      .some((list) => list.length > 1),
  ).toBe(true);
  expect(under("verb")).toContain("any");
  expect(counters.some(({ max }) => max === undefined)).toBe(true);
  expect(under("endings").some(({ win }) => !win)).toBe(true);
});
