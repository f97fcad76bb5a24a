import { TestGame } from "../../game/test-game.ts";
import type { Pack } from "../../pack/schema.ts";
import type { Route, Verdict } from "../verdict.ts";
import { entriesWithin } from "./entries-within.ts";
import type { Findings } from "./plain-search.ts";

type SeededRoute = Required<Pick<Route, "commands" | "seed">>;

/** A route that claims to need no luck must work with each of these. */
const anySeeds = [1, 2, 3, 4];

function withSeeds(pack: Pack, { commands, seed }: Route): SeededRoute[] {
  const hasChance = entriesWithin(pack).some(([key]) => key === "chance");
  const seeds = hasChance ? anySeeds : anySeeds.slice(0, 1);
  return (seed === undefined ? seeds : [seed]).map((one) => ({
    commands,
    seed: one,
  }));
}

function shown({ commands, seed }: SeededRoute): string {
  return `"${commands.join(". ")}" with seed ${seed}`;
}

function replayFault(
  pack: Pack,
  route: SeededRoute,
  ending: string | null,
): string[] {
  const played = new TestGame(pack, {
    seed: route.seed,
    textOnly: true,
    takesOutcomes: () => true,
  });
  for (const line of route.commands) {
    if (played.report.ending !== null) {
      return [`Route too long: ${shown(route)} is over before "${line}".`];
    }
    const answer = played.type(line);
    if (!played.reply.understood) {
      return [`Not understood: "${line}" of ${shown(route)} gets "${answer}".`];
    }
  }
  const reached = played.report.ending;
  return reached === ending
    ? []
    : [
        `Wrong end: ${shown(route)} reaches ${reached ?? "no ending"}, not ${ending ?? "a state that goes on"}.`,
      ];
}

/** What typing a verdict's routes shows to be wrong. Each fault begins with its kind and a colon. */
export function replayFaults(pack: Pack, verdict: Verdict): string[] {
  const walkthroughs = Object.entries(verdict.endings).flatMap(
    ([id, { reachable, walkthrough, needsLuck, seed }]) => {
      if (!walkthrough) {
        return reachable ? [`No walkthrough: ${id}.`] : [];
      }
      if (needsLuck && seed === undefined) {
        return [`No seed: ${id} needs luck.`];
      }
      return withSeeds(pack, {
        commands: walkthrough,
        seed: needsLuck && seed,
      }).flatMap((route) => replayFault(pack, route, id));
    },
  );
  return [
    ...walkthroughs,
    ...verdict.deadEnds
      .flatMap((deadEnd) => withSeeds(pack, deadEnd))
      .flatMap((route) => replayFault(pack, route, null)),
  ];
}

function differs(what: string, claimed: unknown, found: boolean): string[] {
  return claimed === found
    ? []
    : [
        `${what}: the solver says ${String(claimed)}, the plain search ${String(found)}.`,
      ];
}

function fateFaults(findings: Findings, route: SeededRoute): string[] {
  const after = findings.fateAfter(route);
  if (after !== "dead") {
    return [`False dead end: the state after ${shown(route)} is ${after}.`];
  }
  if (route.commands.length === 0) {
    return [];
  }
  const before = findings.fateAfter({
    ...route,
    commands: route.commands.slice(0, -1),
  });
  return before === "alive"
    ? []
    : [
        `Not the fatal move: before the last of ${shown(route)} the state is ${before}.`,
      ];
}

/** Where a verdict differs from the plain search, in the same form. */
export function searchFaults(
  pack: Pack,
  verdict: Verdict,
  findings: Findings,
): string[] {
  return [
    ...(verdict.complete
      ? []
      : [`Incomplete: ${verdict.obstacle ?? "no obstacle is named."}`]),
    ...differs("Winnable", verdict.winnable, findings.winnable),
    ...pack.endings.flatMap(({ id }) =>
      differs(
        `Ending ${id}`,
        verdict.endings[id]?.reachable,
        findings.endings.includes(id),
      ),
    ),
    ...pack.quests.flatMap(({ id }) =>
      differs(
        `Quest ${id}`,
        verdict.quests[id]?.finishable,
        findings.quests.includes(id),
      ),
    ),
    ...differs(
      "Has a dead end",
      verdict.deadEnds.length > 0,
      findings.hasDeadEnd,
    ),
    ...verdict.deadEnds
      .flatMap((deadEnd) => withSeeds(pack, deadEnd))
      .flatMap((route) => fateFaults(findings, route)),
  ];
}
