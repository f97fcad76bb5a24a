import type { Pack } from "../../pack/schema.ts";
import type { Answer } from "../../story/actions/reactions.ts";
import { anyVerb } from "../../story/schema.ts";
import type { Story } from "../../story/story.ts";
import { isHolder, isPortable, type Thing } from "../../story/world/things.ts";
import { changesState, eachRuleEntry } from "./mentions.ts";

/** Keys by which a rule could tell things moved together in a bag from things moved one by one. */
const exactingKeys = [
  "itemAt",
  "carrying",
  "capacity",
  "delay",
  "everyTurn",
  "chance",
  "route",
  "count",
];
const handlingVerbs = [anyVerb, "take", "drop", "put", "empty"];

export function matters({ once, do: effects }: Answer): boolean {
  return once === true || changesState(effects);
}

/** Whether a plain bag, which only lets several things be moved at once, can do nothing that hands cannot. */
function areBagsIdle(
  pack: Pack,
  { world }: Story,
  answers: readonly Answer[],
): boolean {
  const watched = new Set<unknown>();
  let isExacting = answers.some(({ verb }) =>
    verb.some((one) => handlingVerbs.includes(one)),
  );
  eachRuleEntry(pack, (key) => {
    isExacting ||= exactingKeys.includes(key);
  });
  const { triggers, quests, endings, scenarios } = pack;
  eachRuleEntry({ triggers, quests, endings, scenarios }, (key, value) => {
    isExacting ||=
      key === "hasLight" ||
      (key === "event" && /^(take|give):/u.test(String(value)));
    if (["hasItem", "present"].includes(key)) {
      world.named(String(value)).forEach((thing) => watched.add(thing));
    }
  });
  return !isExacting && watched.size <= 1;
}

/**
 * The things worth handling. With one that nothing names, counts or reacts to,
 * that only passes a turn. `isModest` also leaves out those that are merely
 * counted and all plain bags, and so some ways of playing.
 */
export function thingsOfConsequence(
  pack: Pack,
  story: Story,
  answers: readonly Answer[],
  isModest: boolean,
): Thing[] {
  const { world, reactions } = story;
  const named = new Set<unknown>();
  let countsAll = answers.some(
    (answer) =>
      matters(answer) && !answer.item && !world.things.has(answer.owner),
  );
  eachRuleEntry(
    {
      ...pack,
      items: pack.items.map((item) => ({ ...item, id: "", tags: [] })),
    },
    (key, value) => {
      named.add(
        typeof value === "string" ? value.split(":").at(-1) : undefined,
      );
      countsAll ||=
        key === "capacity" ||
        (key === "carrying" &&
          typeof value === "object" &&
          !(value && "tag" in value));
    },
  );
  const ignoresBags = isModest || areBagsIdle(pack, story, answers);
  const isStore = (thing: Thing): boolean =>
    isHolder(thing) && !(ignoresBags && isPortable(thing));
  return [...world.things.values()].filter(
    (thing) =>
      thing.kind !== "player" &&
      ((countsAll && (!isModest || world.isCarried(thing))) ||
        thing.kind === "person" ||
        [thing.light, thing.openable, thing.enterable, isStore(thing)].includes(
          true,
        ) ||
        world.contents(thing.id).length > 0 ||
        [thing.id, ...(thing.tags ?? [])].some((name) => named.has(name)) ||
        reactions.of(thing).some(matters)),
  );
}
