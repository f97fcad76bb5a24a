function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}

function phrasesOf(phrases: string): readonly (readonly string[])[] {
  return phrases
    .split(/,\s*/u)
    .map((phrase) => phrase.split(" "))
    .sort((first, second) => second.length - first.length);
}

export const articles = setOf(
  "the a an my some this that these those your his her their its",
);
export const everything = setOf("all everything every each both");
export const anyOne = setOf("a an any either another one");
export const exceptions = phrasesOf(
  "except, except for, but, but not, apart from, other than, excluding",
);
export const pronouns = setOf(
  "it that this him her them they those these he she",
);
export const self = setOf("me myself self yourself");
/** Words that say where a thing is, as in `the key on the table`. */
export const locatives = phrasesOf(
  "in, inside, on, from, off, off of, out of, from inside, from under, under, behind, by, near, beside, next to, at, around, over, above, below, beneath, against, on top of, in front of, underneath, lying on, sitting on, hanging on, sitting in, thats on, thats in, that is on, that is in",
);
export const surroundings = setOf("here there room floor ground");
export const prepositions = setOf(
  "with using on onto upon in into inside to at from off out of under behind over through against about for around across up down",
);
/** After a verb that has no use for them, as in `kick at door`, these change nothing. */
export const idleParticles = setOf(
  "at upon down up around through over along against",
);
/** How the small words are written in haste. */
export const shorthand: ReadonlyMap<string, string> = new Map(
  Object.entries({
    n: "and",
    w: "with",
    "2": "to",
    abt: "about",
    thru: "through",
    frm: "from",
    da: "the",
  }),
);
export const negations = setOf(
  "not dont never no without doesnt cant wont if unless",
);
export const bodyParts = setOf(
  "hand hands finger fingers foot feet ear ears eye eyes nose head arm arms shoulder fist knuckles",
);
/** Adjectives that say which thing is meant, so they are never passed over. */
export const tellingAdjectives = setOf(
  "red orange yellow green blue purple pink brown black white grey gray gold golden silver brass bronze copper iron steel wooden stone glass left right upper lower north south east west front back magic",
);
/** Words for an exit that has no name. */
export const wayWords = setOf(
  "way exit door doorway passage path stairs staircase steps direction side room corridor",
);
/** What prose calls a way through, as in “a green door leads west”. */
export const portals = setOf(
  "door doors doorway gate gates gateway arch archway opening gap hole hatch trapdoor skylight stair stairs staircase stairway steps ladder passage passageway corridor tunnel path track trail lane road bridge ramp",
);
/** What any place has, whether or not its author says so. */
export const backdrop = setOf("wall walls floor ground ceiling sky air");
export const answers = {
  yes: setOf("yes y yeah yep sure ok okay"),
  no: setOf("no nope nah"),
};
export const cancellations = phrasesOf(
  "nothing, none, neither, never mind, nevermind, cancel, forget it, nobody",
);

/** Politeness and hedging before a command. */
export const openers = phrasesOf(
  `please, pls, plz, no, no wait, wait no, whoops, k, oh, ooh, ah, yes, yeah, fine, guess ill, might as well, better, id better, im just going to, gonna, wanna, kindly, now, next, first, just, ok, okay, alright, right, well, so, hmm, um, hey, maybe, perhaps, also, actually,
  i, you, we, ill, lets, let me, let us, try, try to, try and, attempt to, go and, go ahead and, time to, finally, and,
  i want to, i wanna, i would like to, id like to, i wish to, i need to, i will, i shall, i should, i think, i think i should,
  i guess, i am going to, im going to, im gonna, i am, im, i try to, i decide to, we should, you should,
  can i, could i, may i, should i, can you, could you, would you, will you, can we, shall we, how do i, how can i,
  how about, what about, what if i, is it possible to, why not`,
);

/** The same after one, with the adverbs that do not end in -ly. */
export const closers = phrasesOf(
  `please, pls, thanks, thank you, now, again, too, as well, also, first, instead, here, there, for me, for now, a bit, a little,
  once more, one more time, some more, more, aloud, out loud, hard, harder, up close, in detail, closer, a while, for a while,
  a moment, for a moment, for a bit, a minute, for a minute, back, away, for clues, if possible, lol, haha, thx, ty, plz, i guess, i think, maybe, then, already, anyway, real quick, next, dear`,
);

/** All of them, which a pack's `words` can translate and a typo can be corrected to. */
export const smallWords: ReadonlySet<string> = new Set([
  ...[
    articles,
    everything,
    anyOne,
    pronouns,
    self,
    surroundings,
    prepositions,
    answers.yes,
    answers.no,
  ].flatMap((set) => [...set]),
  ...[exceptions, locatives, openers, closers].flat(2),
  "then",
  "ones",
  "other",
]);
