import { settlementEvents } from "../../settlement/events.ts";
import type { IdKind } from "../../rules/fields.ts";
import type { Findings, Mention } from "../findings.ts";
import { suggestion } from "../suggestion.ts";
import type { Check } from "./check.ts";
import {
  byId,
  mostSuggestions,
  otherPlaces,
  referencesTo,
  writtenIds,
} from "./mentions.ts";

/** The events that the engine sends, and what follows the colon in each. */
const engineEvents: Readonly<Record<string, readonly IdKind[]>> = {
  take: ["item", "tag"],
  give: ["item", "tag"],
  enter: ["room"],
  talk: ["person"],
  ...settlementEvents,
};

/** Warns once of each id that rules wait for in vain. */
function warnOfUnwritten(
  read: readonly Mention[],
  written: readonly string[],
  findings: Findings,
  explain: (id: string, hint: string) => string,
): void {
  const known = new Set(written);
  const unwritten = read.filter(
    ({ id }) => id !== "" && !known.has(id) && !findings.isUnread(id),
  );
  for (const [index, mentions] of byId(
    findings.hasBlanks ? [] : unwritten,
  ).entries()) {
    const [first] = mentions;
    const hint = index < mostSuggestions ? suggestion(first.id, known) : "";
    findings.warn(first, explain(first.id, hint) + otherPlaces(mentions));
  }
}

/** A flag that is set and never tested is fine, since scripts read flags. */
export const checkFlags: Check = (_draft, findings) => {
  warnOfUnwritten(
    referencesTo("flag", findings).filter(({ key }) => key === "flag"),
    writtenIds("flag", findings),
    findings,
    (id, hint) =>
      `The flag "${id}" is tested, but nothing sets it.${hint || ` Add { setFlag: ${id} } to an effect.`}`,
  );
};

export const checkCounters: Check = (_draft, findings) => {
  warnOfUnwritten(
    referencesTo("counter", findings),
    writtenIds("counter", findings),
    findings,
    (id, hint) =>
      `The counter "${id}" is tested, but nothing changes it.${hint || ` Add { addCounter: ${id} } to an effect.`}`,
  );
};

export const checkEvents: Check = (_draft, findings) => {
  const events = referencesTo("event", findings);
  if (events.length === 0) {
    return;
  }
  const sent = Object.entries(engineEvents).flatMap(([name, kinds]) =>
    [
      ...findings.definitions.filter(({ kind }) => kinds.includes(kind)),
      // The mistake with these ids has its message already.
      ...findings.unresolved,
    ].map(({ id }) => `${name}:${id}`),
  );
  const kindsOf = (event: string): readonly IdKind[] | undefined =>
    Object.entries(engineEvents).find(([name]) =>
      event.startsWith(`${name}:`),
    )?.[1];
  const mayBeSent = ({ id }: Mention): boolean =>
    findings.isUnread(id.slice(id.lastIndexOf(":") + 1)) ||
    findings.nameless.some((kind) => kindsOf(id)?.includes(kind));
  warnOfUnwritten(
    events.filter((event) => !mayBeSent(event)),
    [...writtenIds("event", findings), ...sent],
    findings,
    (id, hint) => {
      const kinds = kindsOf(id)?.join(" or ");
      const remedy =
        kinds === undefined
          ? ` Add { emit: ${id} } to an effect.`
          : ` After the colon, name one of the pack's ${kinds} ids.`;
      return `The event "${id}" is counted, but nothing sends it.${hint || remedy}`;
    },
  );
};
