import { questMessages } from "../../quests/messages.ts";
import { isOneSlipApart } from "../../rules/likeness.ts";
import { gameMessages } from "../../rules/messages.ts";
import { settlementMessages } from "../../settlement/messages.ts";
import { teachable } from "../../settlement/order.ts";
import { stockMessages } from "../../story/actions/stock.ts";
import { storyMessages } from "../../story/messages.ts";
import { isCommandName } from "../../story/parser/grammar.ts";
import { smallWords } from "../../story/parser/small-words.ts";
import { VerbWords } from "../../story/parser/verb-words.ts";
import { anyVerb } from "../../story/schema.ts";
import {
  moveByDirection,
  moveByName,
  tutorialMessages,
} from "../../tutorial/guide.ts";
import { sectionOf } from "../files.ts";
import { suggestion } from "../suggestion.ts";
import type { Check } from "./check.ts";
import { referencesTo } from "./mentions.ts";

/** Every sentence that a pack can replace, by key. */
export const allMessages: Readonly<Record<string, string>> = {
  ...gameMessages,
  ...storyMessages,
  ...stockMessages,
  ...settlementMessages,
  ...questMessages,
  ...tutorialMessages,
};

export const checkVerbs: Check = ({ messages: { verbs } }, findings) => {
  const words = new VerbWords(verbs);
  const known = words.all();
  const uses = findings.definitions.filter(
    ({ kind, id }) => kind === "verb" && id !== anyVerb,
  );
  const own = new Set(uses.map(({ id }) => words.actionOf(id)));
  const slips = new Map(
    [...own].map((verb) => [
      verb,
      known.includes(verb)
        ? undefined
        : known.find((word) => word.length > 3 && isOneSlipApart(word, verb)),
    ]),
  );
  for (const use of uses) {
    const slip = words.isKnown(use.id)
      ? undefined
      : slips.get(words.actionOf(use.id));
    if (slip !== undefined) {
      findings.warn(
        use,
        `"${use.id}" becomes a new verb of this pack. Did you mean "${slip}"?`,
      );
    } else if (isCommandName(words.actionOf(use.id)) && use.key === "verb") {
      findings.warn(
        use,
        `"${use.id}" is a command about the game, so this reacts only to "${use.id}" with an object. Choose another verb if it is to stand alone.`,
      );
    }
  }
  const expectable = [moveByDirection, moveByName];
  for (const step of referencesTo("verb", findings)) {
    if (sectionOf(step.source.file) === "scenarios") {
      if (!teachable.includes(step.id)) {
        findings.error(
          step,
          `A scenario's tutorial can expect ${teachable.join(", ")}, but not "${step.id}".`,
        );
      }
    } else if (
      !words.isKnown(step.id) &&
      !own.has(words.actionOf(step.id)) &&
      !expectable.includes(step.id) &&
      !findings.isUnread(step.id)
    ) {
      findings.error(
        step,
        `There is no action "${step.id}".${suggestion(step.id, [...expectable, ...known, ...own]) || " Name a built-in action, or the verb of a reaction."}`,
      );
    }
  }
  const engine = new VerbWords();
  for (const verb of Object.keys(verbs ?? {})) {
    if (
      verbs &&
      !engine.isKnown(verb) &&
      !own.has(words.actionOf(verb)) &&
      !findings.isUnread(verb)
    ) {
      findings.error(
        findings.spotOf(verbs, verb, "key"),
        `There is no action "${verb}".${suggestion(verb, engine.all()) || " Name a built-in action, or the verb of a reaction."}`,
      );
    }
  }
};

export const checkMessages: Check = (
  { messages: { messages, words } },
  findings,
) => {
  const tables = [
    { written: messages, noun: "message", keys: Object.keys(allMessages) },
    { written: words, noun: "small word", keys: [...smallWords] },
  ];
  for (const { written, noun, keys } of tables) {
    for (const key of Object.keys(written ?? {})) {
      if (written && !keys.includes(key)) {
        findings.error(
          findings.spotOf(written, key, "key"),
          `There is no ${noun} "${key}".${suggestion(key, keys) || " The list of them is in docs/words.md."}`,
        );
      }
    }
  }
};
