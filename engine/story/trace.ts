import { traceConditions, written, type TraceEntry } from "../rules/trace.ts";
import { answersVerb, type Answer } from "./actions/reactions.ts";
import type { Act } from "./actions/verb.ts";
import { anyVerb } from "./schema.ts";
import type { Story } from "./story.ts";
import { doorOf } from "./world/exits.ts";

function whyNot(
  story: Story,
  answer: Answer,
  act: Act,
  winner: Answer | undefined,
): string {
  const { reactions, world, rules } = story;
  const { item, with: other, direction, words } = answer;
  if (!answersVerb(answer, act.verb)) {
    return `The action is ${act.verb}, which it does not answer.`;
  }
  if (!rules.holds(answer.when)) {
    return "Its conditions do not hold.";
  }
  if (!reactions.isAvailable(answer)) {
    return "It runs once, and has run.";
  }
  if (winner && reactions.wouldMatch(answer, act, world.room())) {
    return "An earlier reaction answered first.";
  }
  const wants = written({
    item,
    with: other,
    direction,
    words,
    ordered: answer.ordered,
  });
  const has = written({
    first: act.object?.id,
    second: act.second?.id,
    direction: act.direction,
    words: act.words,
  });
  return wants === "{  }"
    ? `Without "with", it answers "use" only alone.`
    : `It wants ${wants}, and the command has ${has}.`;
}

/** What each reaction around makes of an act. Call it before the winner runs. */
export function traceReactions(
  story: Story,
  act: Act,
  winner: Answer | undefined,
  after: boolean,
): TraceEntry[] {
  const { reactions, world, rules } = story;
  const onThings = [act.actor, act.object, act.second].flatMap((thing) =>
    thing ? reactions.of(thing) : [],
  );
  // A room or the game may have many, so only those for this verb are worth showing.
  const around = reactions
    .around(world.room())
    .filter(({ verb }) => verb.includes(act.verb) || verb.includes(anyVerb));
  return [...new Set([...around, ...onThings, ...(winner ? [winner] : [])])]
    .filter((answer) => (answer.after ?? false) === after)
    .map((answer) => ({
      kind: "reaction",
      subject: `${answer.owner || "game"}: ${answer.id ?? written({ verb: answer.verb, with: answer.with, words: answer.words })}`,
      fired: answer === winner,
      reason:
        answer === winner
          ? `It answered ${act.verb}.`
          : whyNot(story, answer, act, winner),
      conditions: traceConditions(rules, answer.when),
    }));
}

/** What each alternative of an exit makes of a move, before it is made. */
export function traceExit(
  { exits, world, rules }: Story,
  direction: string,
): TraceEntry[] {
  const room = world.room();
  const alternatives = exits.written(room).get(direction) ?? [];
  const way = exits.way(room, direction);
  const chosen = alternatives.find((exit) => rules.holds(exit.when));
  const door = way && doorOf(world, way);
  const obstacle =
    door && world.isShut(door)
      ? `Its door, ${door.id}, is shut.`
      : way?.passable
        ? undefined
        : "It is blocked.";
  const subject = `${room.id}: ${direction}`;
  if (alternatives.length === 0) {
    return [
      {
        kind: "exit",
        subject,
        fired: false,
        reason: "The room has no such exit.",
        conditions: [],
      },
    ];
  }
  return alternatives.map((exit) => {
    const otherwise = rules.holds(exit.when)
      ? "An earlier alternative applies."
      : "Its conditions do not hold.";
    return {
      kind: "exit",
      subject: exit.to === undefined ? subject : `${subject} to ${exit.to}`,
      fired: exit === chosen && obstacle === undefined,
      reason: exit === chosen ? (obstacle ?? "It was taken.") : otherwise,
      conditions: traceConditions(rules, exit.when),
    };
  });
}
