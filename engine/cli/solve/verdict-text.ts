import type { Pack } from "../../pack/schema.ts";
import type { EndingVerdict, Route, Verdict } from "../../solver/verdict.ts";
import { questFindings, summaryOf } from "../../solver/summary.ts";
import { inertLine } from "../inert.ts";
import type { Typesetter } from "../typesetter.ts";

const indent = "    ";
const needsPlayNote =
  "“win scenario” alone does not replay this: it depends on how the scenario is played.";

/** A command a line, so that they can be pasted into a script. */
function routeLines({ commands }: Route): string[] {
  return commands.map((command) => indent + inertLine(command));
}

function inCommands({ length }: readonly string[]): string {
  return `${length} ${length === 1 ? "command" : "commands"}`;
}

function standingOf(ending: EndingVerdict): string {
  const { reachable, walkthrough = [], seed } = ending;
  if (!reachable) {
    return reachable === null ? "unknown" : "can never be reached";
  }
  const luck = seed === undefined ? "" : `, with luck (--seed ${seed})`;
  return `reached in ${inCommands(walkthrough)}${luck}`;
}

export function verdictText(
  pack: Pack,
  verdict: Verdict,
  typesetter: Typesetter,
): string {
  const { bold, green, red, yellow } = typesetter.ink;
  const line = (text: string): string => typesetter.wrap(inertLine(text), "  ");
  const section = (title: string, entries: readonly string[][]): string[] =>
    entries.length === 0 ? [] : [[bold(title), ...entries.flat()].join("\n")];
  const caveat = ({ needsPlay }: Pick<Route, "needsPlay">): string[] =>
    needsPlay ? [line(needsPlayNote)] : [];

  const endings = Object.entries(verdict.endings).map(([id, ending]) => {
    const wins = pack.endings.some((one) => one.id === id && one.win);
    return [
      line(`${id}${wins ? " (wins)" : ""}: ${standingOf(ending)}`),
      ...routeLines({ commands: ending.walkthrough ?? [] }),
      ...caveat(ending),
    ];
  });
  const deadEnds = verdict.deadEnds.map((deadEnd, index) => {
    const { reason, commands, seed } = deadEnd;
    const luck = seed === undefined ? "" : `, with --seed ${seed}`;
    return [
      line(
        `${index + 1}. ${reason} The way in, ${inCommands(commands)}${luck}:`,
      ),
      ...routeLines(deadEnd),
      ...caveat(deadEnd),
    ];
  });
  const quests = questFindings(verdict).map(({ id, text }) => [
    line(`${id}: ${text}`),
  ]);
  if (quests.length === 0 && pack.quests.length > 0) {
    quests.push([line("Every quest can be finished.")]);
  }

  const { tone, text } = summaryOf(verdict);
  const paint = { sound: green, faulty: red, unknown: yellow }[tone];
  const closing = [paint(bold(text)), inertLine(verdict.obstacle ?? "")]
    .filter(Boolean)
    .map((sentence) => typesetter.wrap(sentence));
  return `${[
    ...section("Endings", endings),
    ...section("Dead ends", deadEnds),
    ...section("Quests", quests),
    closing.join("\n"),
  ].join("\n\n")}\n`;
}
