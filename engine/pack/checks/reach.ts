import type { Line } from "../../story/schema.ts";
import type { Findings } from "../findings.ts";
import { talksOf } from "./campaign.ts";
import type { Check, Draft } from "./check.ts";
import { cutOff, flood } from "./flood.ts";
import { idsUnder, isInDoubt, referencesTo, writtenIds } from "./mentions.ts";

/** The places to which `moveItem` can take something that the player is in. */
function rideStops({ items }: Draft, findings: Findings): string[] {
  const mentions = referencesTo("item", findings);
  const targets = new Map(
    mentions
      .filter(({ key }) => key === "to")
      .map(({ mapping, id }) => [mapping, id]),
  );
  const moves = new Map<string, string[]>();
  for (const { mapping, id, key } of mentions) {
    const target = key === "item" ? targets.get(mapping) : undefined;
    if (target !== undefined) {
      moves.set(id, [...(moves.get(id) ?? []), target]);
    }
  }
  const places = new Map(items.map(({ id, location = [] }) => [id, location]));
  const seats = [
    ...items.flatMap(({ id, enterable, vehicle }) =>
      enterable === true || vehicle ? id : [],
    ),
    // Of an item with a mistake, nothing is known.
    ...[...moves.keys()].filter((id) => !places.has(id)),
  ];
  const carriers = flood(seats, (id) => places.get(id) ?? []);
  return flood(
    carriers.flatMap((id) => moves.get(id) ?? []),
    (id) => [...(moves.get(id) ?? []), ...(places.get(id) ?? [])],
  );
}

/** Conditions count as met: whether they can be is for the solver to say. */
export const checkRooms: Check = (draft, findings) => {
  const { game, rooms } = draft;
  if (
    game?.start === undefined ||
    findings.incomplete.has("rooms") ||
    isInDoubt("room", findings)
  ) {
    return;
  }
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const starts = [
    game.start,
    ...writtenIds("room", findings),
    ...rideStops(draft, findings),
    ...[...byId.keys()].filter((id) => findings.isUnread(id)),
  ];
  const exitsOf = (id: string): string[] =>
    Object.values(byId.get(id)?.exits ?? {})
      .flatMap((alternatives) => alternatives.map(({ to }) => to))
      .filter((to) => to !== undefined);
  // Of two rooms with one id, only one has its exits here.
  const ids = byId.size < rooms.length ? [] : [...byId.keys()];
  for (const { first, beyond } of cutOff(ids, starts, exitsOf)) {
    const others =
      beyond.length === 0 ? "" : `, nor ${beyond.length} more beyond it`;
    findings.warn(
      findings.spotOf(byId.get(first) ?? game, "id"),
      `The player cannot reach the room "${first}"${others}. Exits lead one way: give another room an exit to it, or use "movePlayer".`,
    );
  }
};

function checkLines(
  lines: readonly Line[],
  called: readonly string[],
  findings: Findings,
): void {
  const openers = lines.filter(({ entry }) => entry !== false);
  const last = openers.find(({ when, once }) => !when?.length && !once);
  const byId = new Map(lines.toReversed().map((line) => [line.id, line]));
  const nextOf = ({ choices = [] }: Line): Line[] =>
    choices.flatMap(({ next }) =>
      next === undefined ? [] : (byId.get(next) ?? []),
    );
  const starts = last ? openers.slice(0, openers.indexOf(last) + 1) : openers;
  const parts = cutOff(
    lines,
    [...starts, ...called.flatMap((id) => byId.get(id) ?? [])],
    nextOf,
  ).map(({ first }) => first);
  for (const line of parts.filter(({ entry }) => entry === false)) {
    findings.warn(
      findings.spotOf(line),
      `No choice leads to this line. Name its id in the "next" of one, or remove "entry: false".`,
    );
  }
  if (last && parts.some(({ entry }) => entry !== false)) {
    findings.warn(
      findings.spotOf(last),
      '"talk to" always opens this line, so later ones are never said. Give it "when", "once" or "entry: false", or move it to the end.',
    );
  }
}

export const checkDialogue: Check = ({ npcs }, findings) => {
  const talks = talksOf(findings);
  for (const npc of isInDoubt("line", findings) ? [] : npcs) {
    const called = talks.flatMap(({ person, line }) =>
      line && person.id === npc.id ? line.id : [],
    );
    checkLines(npc.dialogue ?? [], called, findings);
  }
};

/** Those that none of the given effects names, and no other mistake accounts for. */
function unnamed<Entry extends { id: string }>(
  entries: readonly Entry[],
  kind: "ending" | "quest",
  effects: readonly string[],
  findings: Findings,
): Entry[] {
  const named = idsUnder(effects, kind, findings);
  const ids = new Set(entries.map(({ id }) => id));
  return isInDoubt(kind, findings) || ids.size < entries.length
    ? []
    : entries.filter(({ id }) => !named.has(id) && !findings.isUnread(id));
}

export const checkEndings: Check = ({ endings }, findings) => {
  const waiting = endings.filter(({ when }) => when === undefined);
  for (const ending of unnamed(waiting, "ending", ["end"], findings)) {
    findings.warn(
      findings.spotOf(ending, "id"),
      `Nothing leads to the ending "${ending.id}". Give it "when", or add { end: ${ending.id} } to an effect.`,
    );
  }
};

/** An `acceptQuest` without an offer has a message of its own. */
export const checkQuestStarts: Check = ({ quests }, findings) => {
  const waiting = quests.filter((quest) => !quest.autoStart && !quest.offered);
  const effects = ["startQuest", "offerQuest", "acceptQuest"];
  for (const quest of unnamed(waiting, "quest", effects, findings)) {
    findings.warn(
      findings.spotOf(quest, "id"),
      `The quest "${quest.id}" can never start. Give it "autoStart: true" or "offered: true", or name it in "startQuest" or "offerQuest".`,
    );
  }
};
