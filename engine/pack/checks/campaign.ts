import type { Findings, Mention } from "../findings.ts";
import { suggestion } from "../suggestion.ts";
import type { Check } from "./check.ts";
import { idsUnder, referencesTo } from "./mentions.ts";

interface Talk {
  readonly person: Mention;
  readonly line?: Mention;
}

/** The `talk` effects of a pack. */
export function talksOf(findings: Findings): Talk[] {
  const lines = new Map(
    referencesTo("line", findings)
      .filter(({ key }) => key === "line")
      .map((line) => [line.mapping, line]),
  );
  return referencesTo("person", findings)
    .filter(({ key }) => key === "talk" || key === "person")
    .map((person) => ({ person, line: lines.get(person.mapping) }));
}

export const checkTalks: Check = ({ game, npcs }, findings) => {
  const people = new Map(npcs.map((npc) => [npc.id, npc.dialogue ?? []]));
  for (const { person, line } of talksOf(findings)) {
    const dialogue = people.get(person.id);
    const ids = dialogue?.flatMap(({ id }) => id ?? []) ?? [];
    if (game && game.start === undefined) {
      findings.error(
        person,
        'Dialogue needs a story. Give the pack a room and a "start", and begin the scenario with "startScenario".',
      );
    } else if (dialogue?.length === 0) {
      findings.error(
        person,
        `"${person.id}" has nothing to say. Give them a "dialogue".`,
      );
    } else if (
      dialogue &&
      line &&
      !ids.includes(line.id) &&
      !findings.unresolved.includes(line) &&
      !findings.isUnread(line.id)
    ) {
      findings.error(
        line,
        `"${person.id}" has no line "${line.id}".${suggestion(line.id, ids) || " Name one of their own lines."}`,
      );
    }
  }
};

/** A scenario that the story waits for must be able to end. */
export const checkOutcomes: Check = ({ scenarios }, findings) => {
  const started = idsUnder(["startScenario"], "scenario", findings);
  for (const scenario of scenarios) {
    const { id, seats, winWhen, onWin } = scenario;
    if (seats.length === 1 && !winWhen && (onWin || started.has(id))) {
      findings.warn(
        findings.spotOf(scenario, "id"),
        `The scenario "${id}" has no other seat to beat, so it cannot be won. Give it "winWhen".`,
      );
    }
    for (const key of ["winWhen", "loseWhen"] as const) {
      if (scenario[key]?.length === 0) {
        findings.error(
          findings.spotOf(scenario, key, "key"),
          `An empty "${key}" always holds, and would end the scenario at once. Give it a condition, or remove it.`,
        );
      }
    }
  }
};
