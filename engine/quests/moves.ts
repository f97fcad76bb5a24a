import { advance, finish, start } from "./advance.ts";
import type { QuestLog } from "./log.ts";
import type { QuestMessage } from "./messages.ts";
import type { Plan } from "./plan.ts";
import { isUnderWay, type Progress } from "./progress.ts";
import type { QuestMove } from "./view.ts";

interface Move {
  /** Why it cannot be made now: the code of the refusal, and the key of its sentence. */
  refusal(log: QuestLog, plan: Plan, progress: Progress): QuestMessage | null;
  make(log: QuestLog, plan: Plan, progress: Progress): void;
}

function unmetRequirement(log: QuestLog, plan: Plan): QuestMessage | null {
  const required = log.waitsFor(plan);
  if (!required) {
    return null;
  }
  return log.isListed(required) ? "questRequires" : "questRequiresUnknown";
}

function unlessUnderWay(progress: Progress): QuestMessage | null {
  if (isUnderWay(progress)) {
    return null;
  }
  return progress.state === "failed" ? "questIsFailed" : "questNotUnderWay";
}

const moves: Record<QuestMove | "fail", Move> = {
  accept: {
    refusal(log, plan, { state }) {
      if (state !== "open") {
        return state === "failed" ? "questIsFailed" : "questUnderWay";
      }
      if (!log.isListed(plan)) {
        return "questNotOffered";
      }
      return (
        unmetRequirement(log, plan) ?? (log.isFull() ? "questLogFull" : null)
      );
    },
    make(log, plan) {
      start(log, plan, "questAccepted");
      log.track(plan);
    },
  },
  track: {
    refusal: (_log, _plan, { state }) =>
      state === "active" ? null : "questNotActive",
    make(log, plan) {
      log.track(plan);
      log.messages.say("questTracked", log.facts(plan), "note");
    },
  },
  handIn: {
    refusal(log, { handIn }, progress) {
      if (progress.state !== "ready") {
        return unlessUnderWay(progress) ?? "questNotReady";
      }
      const absent = typeof handIn === "string" && !log.world.isPresent(handIn);
      return absent ? "questPersonAbsent" : null;
    },
    make: finish,
  },
  abandon: {
    refusal: (_log, _plan, progress) =>
      unlessUnderWay(progress) ?? (progress.byStory ? "questOfStory" : null),
    make(log, plan) {
      if (log.keepsProgress) {
        log.change(plan, { state: "open" });
      } else {
        log.reset(plan, undefined, { state: "open" });
      }
      log.announce("questAbandoned", plan);
    },
  },
  fail: {
    refusal: (_log, _plan, progress) => unlessUnderWay(progress),
    make(log, plan) {
      log.change(plan, { state: "failed" });
      log.announce("questFailed", plan);
    },
  },
  retry: {
    refusal(log, plan, { state }) {
      if (state !== "failed") {
        return "questNotFailed";
      }
      return log.isFailing(plan) ? "questStillFailing" : null;
    },
    make(log, plan, { byStory }) {
      log.reset(plan, undefined, { state: "open" });
      log.announce("questReopened", plan);
      if (byStory) {
        start(log, plan, "questStarted");
      }
    },
  },
};

export function refusalOf(
  log: QuestLog,
  move: QuestMove | "fail",
  plan: Plan,
): QuestMessage | null {
  const progress = log.progress(plan.id);
  return progress.state === "done"
    ? "questIsDone"
    : moves[move].refusal(log, plan, progress);
}

/** Makes a move of the state table, or changes nothing and returns why not. */
export function makeMove(
  log: QuestLog,
  move: QuestMove | "fail",
  plan: Plan,
): QuestMessage | null {
  const refusal = refusalOf(log, move, plan);
  if (!refusal) {
    moves[move].make(log, plan, log.progress(plan.id));
  }
  return refusal;
}

/** Like `makeMove`, in mid-turn: the line that hands a quest in may have met its last objective a moment ago. */
export function catchUpAndHandIn(
  log: QuestLog,
  plan: Plan,
): QuestMessage | null {
  advance(log, plan, () => log.goals(plan));
  return makeMove(log, "handIn", plan);
}

/** A move by the player, who is told of a refusal. */
export function playMove(log: QuestLog, move: QuestMove, id: string): void {
  const plan = log.plans.get(id);
  if (!plan || !log.isListed(plan)) {
    log.messages.say("questUnknown");
    return;
  }
  const refusal =
    move === "handIn" ? catchUpAndHandIn(log, plan) : makeMove(log, move, plan);
  if (refusal) {
    log.messages.say(refusal, log.facts(plan));
  }
}
