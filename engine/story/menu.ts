import { capitalise } from "../rules/template.ts";
import type { Answer } from "./actions/reactions.ts";
import { verbOf } from "./actions/table.ts";
import type { Act } from "./actions/verb.ts";
import type { StoryCommand } from "./command.ts";
import { anyVerb, player } from "./schema.ts";
import type { Story } from "./story.ts";
import { actionOf, jointOf, wordingOf } from "./wording.ts";
import { inScope } from "./world/sight.ts";
import { answersTo, isHolder, isPortable, type Thing } from "./world/things.ts";

/** An entry in the menu of a clicked noun: a command, or a group of them. */
export type NounAction =
  | { readonly label: string; readonly command: StoryCommand }
  | { readonly label: string; readonly options: readonly NounAction[] };

/** The built-in verbs that are offered where they suit. */
const offered = [
  "examine",
  "talk",
  "take",
  "read",
  "switchOn",
  "switchOff",
  "open",
  "close",
  "unlock",
  "lock",
  "search",
  "enter",
  "exit",
  "wear",
  "takeOff",
  "eat",
  "drop",
];

/** These need more than the clicked thing, so a reaction to one earns no entry by itself. */
const neverAlone = [
  anyVerb,
  "give",
  "show",
  "put",
  "ask",
  "tell",
  "say",
  "type",
  "set",
  "go",
];

function entry(label: string, act: Act): NounAction {
  return {
    label: capitalise(label),
    command: { type: "act", action: actionOf(act) },
  };
}

function group(label: string, options: readonly NounAction[]): NounAction[] {
  return options.length > 0 ? [{ label: capitalise(label), options }] : [];
}

/** Every thing is offered for the other object, so that the menu gives no puzzle away. */
function pairs(
  story: Story,
  verb: string,
  thing: Thing,
  others: readonly Thing[],
): NounAction[] {
  const { world, names, lexicon } = story;
  const isTool =
    world.isCarried(thing) &&
    !["use", "put", "give", "show", "throw", "tie", "pour"].includes(verb);
  const receives =
    !world.isCarried(thing) && ["use", "put", "give", "show"].includes(verb);
  const options = others.map((other) => {
    const swapped = receives || (isTool && !world.isCarried(other));
    const act = swapped
      ? { verb, object: other, second: thing }
      : { verb, object: thing, second: other };
    return entry(names.bare(other), act);
  });
  const label = lexicon.verbLabel(verb);
  if (receives && verb !== "use") {
    return group(`${label}…`, options);
  }
  const second = others.every((other) => other.supporter)
    ? others[0]
    : undefined;
  const joint = receives
    ? lexicon.wordLabel("with")
    : jointOf(story, { verb, second });
  return group(`${label} ${joint}…`, options);
}

function pairMenus(
  story: Story,
  thing: Thing,
  scope: readonly Thing[],
  answers: readonly Answer[],
): NounAction[] {
  const { world } = story;
  const others = scope.filter((other) => other !== thing);
  const held = others.filter((other) => world.isCarried(other));
  const people = others.filter((other) => other.kind === "person");
  const authored = answers.flatMap((answer) =>
    answer.with && !answer.ordered ? answer.verb : [],
  );
  const partners = new Map<string, readonly Thing[]>(
    authored
      .filter((verb) => verb !== anyVerb)
      .map((verb) => [verb, world.isCarried(thing) ? others : held]),
  );
  if (world.isCarried(thing)) {
    partners
      .set("use", others)
      .set("give", people)
      .set("put", partners.get("put") ?? others.filter(isHolder));
  } else {
    partners.set(thing.kind === "person" ? "give" : "use", held);
    if (isHolder(thing)) {
      partners.set("put", held.filter(isPortable));
    }
  }
  partners.delete("ask");
  return [...partners].flatMap(([verb, things]) =>
    pairs(story, verb, thing, things),
  );
}

function speechMenus(
  story: Story,
  object: Thing,
  scope: readonly Thing[],
  answers: readonly Answer[],
): NounAction[] {
  const { reactions, lexicon, messages, names } = story;
  const find = (named: readonly string[] | undefined): Thing | undefined =>
    [story.world.thing(player), ...scope].find((thing) =>
      named?.some((name) => answersTo(thing, name)),
    );
  const available = answers.filter((answer) => reactions.isAvailable(answer));
  const topics = available.flatMap((answer) => {
    const second = find(answer.with);
    const words = answer.words?.[0] ?? (second && names.bare(second));
    return answer.verb.includes("ask") && words !== undefined
      ? [[words, entry(words, { verb: "ask", object, second, words })] as const]
      : [];
  });
  const orders = available.flatMap(
    ({
      ordered,
      verb: [verb = anyVerb],
      item,
      with: other,
      direction,
      words,
    }) => {
      const act = {
        verb,
        object: find(item),
        second: find(other),
        direction: direction?.[0],
      };
      const label = wordingOf(story, act);
      const possible =
        ordered &&
        verb !== anyVerb &&
        !words &&
        (!item || act.object) &&
        (!other || act.second);
      return possible
        ? [[label, entry(label, { ...act, actor: object })] as const]
        : [];
    },
  );
  return [
    ...group(`${lexicon.verbLabel("ask")} ${lexicon.wordLabel("about")}…`, [
      ...new Map(topics).values(),
    ]),
    ...group(messages.plain("menuOrder"), [...new Map(orders).values()]),
  ];
}

/** What can be done with a thing by clicking. Empty if it is out of sight. */
export function nounActions(story: Story, id: string): NounAction[] {
  const scope = inScope(story);
  const object = scope.find((thing) => thing.id === id);
  if (!object) {
    return [];
  }
  const answers = story.reactions.concerning(object);
  const authored = answers.flatMap((answer) =>
    (answer.with ?? answer.words ?? answer.ordered) ? [] : answer.verb,
  );
  const usable =
    object.switchable === true ||
    (isPortable(object) && story.world.isCarried(object));
  const verbs = new Set([
    ...offered.filter((verb) => verbOf(verb).suits?.(story, object)),
    ...(usable ? ["use"] : []),
    ...authored.filter((verb) => !neverAlone.includes(verb)),
  ]);
  return [
    ...[...verbs].map((verb) =>
      entry(story.lexicon.verbLabel(verb), { verb, object }),
    ),
    ...speechMenus(story, object, scope, answers),
    ...pairMenus(story, object, scope, answers),
  ];
}
