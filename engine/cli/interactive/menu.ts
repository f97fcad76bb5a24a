import type { SlotCard } from "../../game/saves/slot.ts";
import { inertLine } from "../inert.ts";
import type { Typesetter } from "../typesetter.ts";
import type { Prompt } from "./prompt.ts";

export interface MenuEntry<Value> {
  readonly name: string;
  readonly detail?: string;
  readonly value: Value;
}

function findEntry<Value>(
  entries: readonly MenuEntry<Value>[],
  answer: string,
): MenuEntry<Value> | undefined {
  const typed = answer.trim().toLowerCase();
  return /^\d+$/.test(typed)
    ? entries[Number(typed) - 1]
    : (entries.find(({ name }) => name.toLowerCase() === typed) ??
        entries.find(({ name }) => name.toLowerCase().startsWith(typed)));
}

/** Takes a number or the start of a name; Enter alone takes the first. Null if input has ended. */
export async function choose<Value>(
  entries: readonly MenuEntry<Value>[],
  prompt: Prompt,
  typesetter: Typesetter,
): Promise<Value | null> {
  const { bold, dim } = typesetter.ink;
  const digits = String(entries.length).length;
  const lines = entries.map(({ name, detail }, index) =>
    typesetter.wrap(
      bold(inertLine(name)) + (detail ? dim(` · ${inertLine(detail)}`) : ""),
      `  ${String(index + 1).padStart(digits)}. `,
    ),
  );
  prompt.show(lines.join("\n"));
  for (;;) {
    const answer = await prompt.ask("Choose [1]: ");
    if (answer === null) {
      return null;
    }
    const entry = findEntry(entries, answer);
    if (entry) {
      return entry.value;
    }
    prompt.show(`Type a number from 1 to ${entries.length}.`);
  }
}

export function describeSlot({ summary, savedAt, problem }: SlotCard): string {
  const time = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  if (!summary) {
    return `${time} · ${problem ?? ""}`;
  }
  const { playerName, place, turn, ending, scenario } = summary;
  const where = ending === null ? place : `finished: ${ending}`;
  const when =
    scenario === undefined ? `turn ${turn}` : `minute ${Math.floor(turn / 60)}`;
  const facts = `${playerName}, ${where}, ${when} · ${time}`;
  return problem === null
    ? facts
    : `${facts} · ${problem} The version before it will open.`;
}
