import type { Pack } from "../../pack/schema.ts";

const questOpeners = ["startQuest", "offerQuest", "acceptQuest"];

/** The ids that these effects name, anywhere in a part of a pack. */
function namedBy(effects: readonly string[], part: unknown): string[] {
  return typeof part === "object" && part !== null
    ? Object.entries(part).flatMap(([key, value]: [string, unknown]) =>
        typeof value === "string" && effects.includes(key)
          ? [value]
          : namedBy(effects, value),
      )
    : [];
}

/** The quests that can be begun from these parts of a pack, or from one another. */
function begunFrom(quests: Pack["quests"], parts: unknown): Set<string> {
  const named = new Set(namedBy(questOpeners, parts));
  const begun = new Set<string>();
  for (let before = -1; before < begun.size;) {
    before = begun.size;
    for (const quest of quests) {
      const { id, autoStart = false, offered = false, requires = [] } = quest;
      const opensItself =
        (autoStart || offered) && requires.every((other) => begun.has(other));
      if (!begun.has(id) && (named.has(id) || opensItself)) {
        begun.add(id);
        namedBy(questOpeners, quest).forEach((next) => named.add(next));
      }
    }
  }
  return begun;
}

/** The quests that only a skirmish can begin. */
export function skirmishQuests(pack: Pack): Set<string> {
  const { quests, scenarios } = pack;
  if (!scenarios.some(({ skirmish }) => skirmish)) {
    return new Set();
  }
  // Maps are large, and hold no effects.
  const rest = {
    ...pack,
    maps: null,
    layout: null,
    quests: null,
    scenarios: null,
  };
  const started = namedBy(["startScenario"], [rest, quests, scenarios]);
  const ofStory = begunFrom(quests, [
    rest,
    scenarios.filter(({ id, skirmish }) => !skirmish || started.includes(id)),
  ]);
  return new Set(
    [...begunFrom(quests, [rest, scenarios])].filter((id) => !ofStory.has(id)),
  );
}
