import { Type } from "typebox";
import { Mapping, Reference } from "../rules/fields.ts";
import {
  entriesFor,
  type EffectKind,
  type Vocabulary,
} from "../rules/vocabulary.ts";
import { start } from "./advance.ts";
import type { QuestLog } from "./log.ts";
import { catchUpAndHandIn, makeMove } from "./moves.ts";
import type { Plan } from "./plan.ts";
import { questStates } from "./view.ts";

const { condition, effect } = entriesFor<QuestLog>();

function questEffect(
  description: string,
  apply: (log: QuestLog, plan: Plan) => void,
  options: { tolerant?: boolean } = {},
): EffectKind<QuestLog, string> {
  return effect(
    Reference(["quest"], description, { writes: true, ...options }),
    (log, quest) => {
      const plan = log.plans.get(quest);
      if (plan) {
        apply(log, plan);
      } else {
        log.messages.say("questMissing", { quest }, "warning");
      }
    },
  );
}

export const questVocabulary: Vocabulary<QuestLog> = {
  conditions: {
    questIs: condition(
      Mapping(
        { quest: Reference(["quest"]), state: Type.Enum(questStates) },
        {
          description:
            "The quest is `open`, `active`, `ready`, `failed` or `done`.",
        },
      ),
      (log, { quest, state }) => log.stateOf(quest) === state,
    ),
  },
  effects: {
    startQuest: questEffect(
      "Starts an open quest as part of the story, outside the log's limit.",
      (log, plan) => {
        if (log.progress(plan.id).state === "open") {
          start(log, plan, "questStarted");
        }
      },
      { tolerant: true },
    ),
    offerQuest: questEffect(
      "Lists a quest in the log, where it can be accepted.",
      (log, plan) => {
        if (!log.isListed(plan)) {
          log.change(plan, { offered: true });
          log.announce("questOffered", plan);
        }
      },
    ),
    acceptQuest: questEffect(
      "The player's yes. If it is refused for now, the choice or reaction is taken back.",
      (log, plan) => {
        const refusal = makeMove(log, "accept", plan);
        if (!refusal) {
          return;
        }
        const reason = log.messages.render(refusal, log.facts(plan));
        const canComeBack =
          log.isListed(plan) && log.progress(plan.id).state === "open";
        if (canComeBack) {
          log.rules.object(reason);
        } else {
          log.rules.narrator.add(reason);
        }
      },
    ),
    handInQuest: questEffect("Hands in a quest that is ready.", (log, plan) => {
      const wasDone = log.progress(plan.id).state === "done";
      const refusal = catchUpAndHandIn(log, plan);
      if (refusal && (wasDone || refusal !== "questIsDone")) {
        log.messages.say(refusal, log.facts(plan));
      }
    }),
    failQuest: questEffect("Fails a quest that is under way.", (log, plan) => {
      makeMove(log, "fail", plan);
    }),
  },
};
