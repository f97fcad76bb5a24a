import type { Grammar } from "../parser/patterns.ts";
import { stockVerbs, type StockVerb } from "./stock-verbs.ts";
import type { Verb } from "./verb.ts";

const answerKinds = { thing: "", person: "Person", alone: "Alone" } as const;

/** The answers by message key: `smell`, `smellAlone`, `touchPerson`. */
export const stockMessages: Readonly<Record<string, string>> =
  Object.fromEntries(
    Object.entries(stockVerbs).flatMap(([id, verb]) =>
      (["thing", "person", "alone"] as const).flatMap((kind) =>
        verb[kind] === undefined ? [] : [[id + answerKinds[kind], verb[kind]]],
      ),
    ),
  );

function grammarOf({
  words,
  near,
  thing,
  alone,
  forms = [],
}: StockVerb): Grammar {
  // Its nouns are in its own forms, among the free text.
  const takesText = forms.includes("V TEXT");
  const plain = takesText ? [] : ["V X", "V X with|using Y"];
  const isBare = alone !== undefined && !alone.includes("{words}");
  return {
    words,
    near,
    forms: [
      ...(isBare ? ["V"] : []),
      ...(thing === undefined ? [] : plain),
      ...forms,
    ],
  };
}

function behaviourOf(
  id: string,
  { thing, person, distant, use }: StockVerb,
): Verb {
  return {
    ...(distant && { object: "sight", second: "sight" }),
    isUse: (_story, { object, second }) =>
      second ? use !== undefined : use === "fixture" && object?.fixed === true,
    perform(_story, { object }) {
      if (object?.kind === "player" && !distant) {
        return { done: false, message: "notToYourself" };
      }
      const onThing =
        object?.kind === "person" && person !== undefined ? "person" : "thing";
      const answer =
        id + answerKinds[object && thing !== undefined ? onThing : "alone"];
      return answer in stockMessages
        ? { done: true, answer }
        : { done: false, message: "notToAnExit" };
    },
  };
}

function mapStock<Entry>(
  convert: (id: string, verb: StockVerb) => Entry,
): Record<string, Entry> {
  return Object.fromEntries(
    Object.entries(stockVerbs).map(([id, verb]) => [id, convert(id, verb)]),
  );
}

export const stockGrammar = mapStock((_id, verb) => grammarOf(verb));
export const stockBehaviours = mapStock(behaviourOf);
