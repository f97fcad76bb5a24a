import type { Thing } from "../world/things.ts";
import { withoutLeadingArticles } from "./naming.ts";
import { pronounsOf } from "./pronouns.ts";
import type { Scope, ThingCandidate } from "./scope.ts";
import { smallWords } from "./small-words.ts";
import { titles } from "./tokens.ts";
import { cardinalOf, ordinalOf, singularsOf } from "./word-forms.ts";

/** What anyone may be called, by their pronoun. */
const personWords: Readonly<Record<string, readonly string[]>> = {
  him: [
    "man",
    "guy",
    "gentleman",
    "fellow",
    "bloke",
    "chap",
    "boy",
    "person",
    "stranger",
  ],
  her: ["woman", "lady", "girl", "person", "stranger"],
  them: ["person", "stranger"],
};

/** Adjectives that tell little, unless the game itself uses them to tell two things apart. */
const vague = new Set([
  "little",
  "small",
  "tiny",
  "big",
  "large",
  "huge",
  "old",
  "strange",
  "weird",
  "odd",
  "nice",
  "damn",
  "stupid",
]);

/** Everyday words that people use for each other. One counts only if the game has no thing of that name. */
const kindred = [
  "lamp lantern torch flashlight",
  "chest trunk coffer crate box case",
  "cupboard cabinet closet wardrobe dresser",
  "painting portrait picture photo photograph",
  "letter note message paper notice document",
  "book novel volume tome diary journal notebook",
  "boat punt dinghy raft canoe skiff",
  "sofa couch settee",
  "chair armchair seat stool bench",
  "rug carpet mat",
  "bag sack satchel pouch backpack",
  "bottle flask vial phial",
  "cup mug goblet",
  "tin can",
  "pot pan cauldron kettle",
  "stove oven range cooker",
  "fireplace hearth grate",
  "spade shovel",
  "knife blade dagger",
  "rope cord string twine",
  "coat jacket cloak",
  "hat cap helmet",
  "rock stone boulder pebble",
  "stick branch twig",
  "coin coins money cash",
  "gem jewel ruby diamond emerald",
  "sign notice placard plaque board slate blackboard chalkboard",
  "lever handle switch",
  "bath bathtub tub",
  "sink basin",
  "bucket pail",
  "barrel cask keg",
  "desk table",
  "curtain curtains drapes",
  "stairs staircase stair steps stairway",
].map((group) => group.split(" "));

/** Words for what a thing is for, or for the part of it that moves. */
const roles: ReadonlyMap<string, (thing: Thing) => boolean | undefined> =
  new Map([
    ["food", (thing: Thing) => thing.edible],
    ["lid", (thing: Thing) => thing.openable && thing.container],
    ["clothes", (thing: Thing) => thing.wearable],
  ]);

const kinOf = new Map<string, string[]>();
for (const group of kindred) {
  group.forEach((word) =>
    kinOf.set(word, [...(kinOf.get(word) ?? []), ...group]),
  );
}

/** Tells the things for which the last of the words may stand. */
function calledBy(
  scope: Scope,
  words: readonly string[],
): (candidate: ThingCandidate) => boolean {
  const noun = words.at(-1) ?? "";
  const forms = [noun, ...singularsOf(noun)];
  const kin = forms.reduce<string[]>(
    (all, form) => all.concat(kinOf.get(form) ?? []),
    [],
  );
  const role = roles.get(noun);
  return ({ thing, naming }) => {
    const isNoun = (word: string): boolean =>
      naming.nouns.has(word) ||
      (naming.stems.includes(word) && naming.nouns.has(`${word}s`));
    const isPerson =
      thing.kind === "person" &&
      pronounsOf(thing).some((pronoun) => personWords[pronoun]?.includes(noun));
    return (
      isPerson ||
      forms.some(isNoun) ||
      role?.(thing) === true ||
      (kin.some(isNoun) && !scope.nouns.hasNamed(words))
    );
  };
}

/** Such a word says nothing of a thing, so it must be part of its name. */
function isOnlyForNames(word: string): boolean {
  return (
    (smallWords.has(word) && !vague.has(word)) ||
    Boolean(cardinalOf(word) ?? ordinalOf(word))
  );
}

/** Whether the prose, or its owner's name, gives the player reason to say this of a thing. */
function isToldOf(
  scope: Scope,
  { thing, naming }: ThingCandidate,
  adjectives: readonly string[],
  noun: string,
): boolean {
  const { world } = scope.story;
  const isOwn = (word: string): boolean =>
    scope.wordsIn(thing.description).includes(word) ||
    scope.wordsIn(thing.listing).includes(word) ||
    world
      .holdersOf(thing.id)
      .some((holder) => scope.nouns.candidate(holder).naming.words.has(word));
  const isAround = (word: string): boolean =>
    vague.has(word) ||
    scope.described().includes(word) ||
    scope.wordsIn(world.room().name).includes(word);
  return adjectives.every((word) => {
    if (naming.words.has(word)) {
      return true;
    }
    const forms = [word, ...singularsOf(word)];
    const isSomeones =
      titles.has(word) ||
      singularsOf(word).some((name) => scope.nouns.has(name));
    // Red curtains in the room must not make the blue ball stand in for the red one.
    return (
      forms.some(isOwn) ||
      ((isSomeones || forms.some(isAround)) &&
        !scope.nouns.hasNamed([word, noun]))
    );
  });
}

/**
 * The things that words could mean although they are not its name: `the
 * dented lamp` from its description, `the woman`, `the painting of a ship`.
 */
export function looseMatches(
  scope: Scope,
  among: readonly ThingCandidate[],
  phrase: readonly string[],
): ThingCandidate[] {
  const all = withoutLeadingArticles(phrase);
  const end = all.findIndex((word) => word === "of");
  const words = end > 0 ? all.slice(0, end) : all;
  const noun = words.at(-1) ?? "";
  const adjectives = words.slice(0, -1);
  const required = adjectives.filter(isOnlyForNames);
  const possible = among.filter(({ naming }) =>
    required.every((word) => naming.words.has(word)),
  );
  if (possible.length === 0) {
    return possible;
  }
  const isCalled = calledBy(scope, words);
  const fitting = possible.filter(
    (candidate) =>
      isCalled(candidate) &&
      !(end > 0 && scope.nouns.hasNamed(all)) &&
      isToldOf(scope, candidate, adjectives, noun),
  );
  // What is really called so comes before what only has a kindred name.
  const isCalledSo = ({ naming }: ThingCandidate): boolean =>
    naming.nouns.has(noun);
  return among.some(isCalledSo) ? fitting.filter(isCalledSo) : fitting;
}
