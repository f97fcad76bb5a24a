/** A verb that changes nothing by itself. It answers, and is there for authors to react to. */
export interface StockVerb {
  /** As in `Grammar`. */
  readonly words: string;
  readonly near?: string;
  /** The answer with an object, to a person, and with none. Each that is given makes that form possible. */
  readonly thing?: string;
  readonly person?: string;
  readonly alone?: string;
  /** Forms besides `V`, `V X` and `V X with Y`. */
  readonly forms?: readonly string[];
  /** It needs no touch. */
  readonly distant?: true;
  /** An author's `use` reaction answers it: with a second object, or also on something fixed. */
  readonly use?: "pair" | "fixture";
}

const nothing = "Nothing comes of it.";
const keepHands = "{Object} would not thank you for that.";

export const stockVerbs: Readonly<Record<string, StockVerb>> = {
  smell: {
    words: "smell, sniff, sniff at, inhale",
    distant: true,
    thing: "{Object} {object|smells|smell} much as you would expect.",
    alone: "You smell nothing out of the ordinary.",
    forms: [
      "V [the] air|room",
      "what does|do X smell like|of",
      "breathe [in] the smell|scent of X",
    ],
  },
  listen: {
    words:
      "listen to, listen, listen at, listen for, hear, eavesdrop, eavesdrop on",
    distant: true,
    thing: "You hear nothing unusual from {object}.",
    alone: "You hear nothing out of the ordinary.",
    forms: [
      "put|press my|an ear to|against|on X",
      "what does|do X sound like",
      "what can|do i hear",
    ],
  },
  touch: {
    words: "touch, feel, handle, feel around",
    near: "stroke, pat, pet, poke, prod, tap, tickle",
    thing: "{Object} {object|feels|feel} just as {object|it looks|they look}.",
    person: keepHands,
    alone: "You feel about, and find nothing new.",
    forms: [
      "run|put|dip|stick|lay|place my|a hand|hands|finger|fingers|toe on|in|into|along|over|across|through X",
    ],
  },
  taste: {
    words: "taste",
    near: "lick, bite, chew, nibble",
    thing: "You think better of tasting {object}.",
  },
  push: {
    words:
      "push, press, shove, nudge, push on, press on, push down, push in, lean on, depress",
    thing: "You push {object}, to no effect.",
    person: keepHands,
    use: "fixture",
    forms: ["V X WAY", "!move X"],
  },
  pull: {
    words: "pull, tug, drag, yank, pull on, tug on, tug at, pull down, pull up",
    thing: "You pull {object}, to no effect.",
    person: keepHands,
    use: "fixture",
    forms: ["!move X"],
  },
  move: {
    words: "move, shift, move aside, push aside, pull back, pull aside",
    near: "slide, roll",
    thing: "Moving {object} reveals nothing.",
    person: keepHands,
    forms: ["V X WAY", "!push|pull|lift X", "!look under|behind X"],
  },
  lift: {
    words: "lift, raise, hoist, lift up",
    thing: "There is nothing under {object}.",
    person: keepHands,
    forms: ["!look under X"],
  },
  lower: { words: "lower", thing: "{Object} {object|goes|go} no lower." },
  turn: {
    words: "turn, twist, rotate",
    near: "spin, crank, screw, unscrew, turn over, flip over",
    thing: "You turn {object}, to no effect.",
    person: keepHands,
    use: "fixture",
    forms: [
      "V X left|right|clockwise|anticlockwise|counterclockwise|around|round",
    ],
  },
  shake: {
    words: "shake, rattle, jiggle, wiggle",
    thing: "You shake {object}. Nothing falls out.",
    person: keepHands,
  },
  squeeze: {
    words: "squeeze, squash, wring",
    thing: "Nothing is to be squeezed out of {object}.",
    person: keepHands,
  },
  rub: {
    words: "rub",
    near: "polish, shine",
    thing: "You rub {object}, to no effect.",
    person: keepHands,
    use: "pair",
    forms: ["V Y on|against X", "!clean|wipe|dust X [with Y]"],
  },
  clean: {
    words: "clean, wipe, clean up, tidy, tidy up",
    near: "dust, wash, scrub, sweep, rinse",
    thing: "{Object} {object|is|are} clean enough.",
    person: keepHands,
    use: "pair",
  },
  knock: {
    words: "knock on, knock, knock knock, knock at, rap on, tap on, bang on",
    thing: "You knock on {object}. Nobody answers.",
    person: keepHands,
    alone: "You knock. Nobody answers.",
  },
  ring: {
    words: "ring, chime, toll",
    thing: "{Object} {object|does|do} not ring.",
    use: "fixture",
    forms: ["!hit|strike|sound|pull X"],
  },
  play: {
    words: "play, play with, play on, strum",
    thing: "You get no music out of {object}.",
    person: "{Object} {object|is|are} not in the mood.",
    use: "fixture",
  },
  blow: {
    words: "blow, blow on, blow into",
    thing: "You blow on {object}, to no effect.",
    person: keepHands,
  },
  wave: {
    words: "wave, wave at, wave to",
    near: "brandish, swing",
    distant: true,
    thing: "You wave, and feel a little foolish.",
    alone: "You wave.",
    forms: ["V X at Y"],
  },
  point: {
    words: "point at, point to, point",
    near: "aim",
    distant: true,
    thing: nothing,
    forms: ["point|aim|shine X at|on|into Y"],
  },
  throw: {
    words: "throw, toss, hurl, chuck, fling",
    thing: "You would only have to fetch {object} back.",
    person: keepHands,
    forms: ["V X at|to|in|into|on|onto|over|through|down|out_of Y", "V X WAY"],
  },
  attack: {
    words: "attack, hit, strike, kill, fight, murder, hurt, beat",
    near: "punch, stab, slap, shoot",
    thing: "You have no quarrel with {object}.",
    person: "You would gain nothing by hurting {object}.",
    forms: ["!break|smash|kick X [with Y]"],
  },
  kick: {
    words: "kick, stamp on",
    thing: "That would hurt your foot more than {object}.",
    person: keepHands,
  },
  break: {
    words:
      "break, smash, destroy, shatter, wreck, bash, break open, break down, smash open",
    near: "crack, crush, snap",
    thing: "{Object} {object|is|are} more use in one piece.",
    person: keepHands,
    use: "pair",
    forms: ["!hit|strike X [with Y]"],
  },
  pry: {
    words:
      "pry, prise, force, lever, pry open, prise open, force open, lever open, jimmy",
    thing: "{Object} {object|does|do} not yield to force.",
    person: keepHands,
    use: "pair",
  },
  cut: {
    words: "cut, slice, chop, snip, cut down, chop down, cut through",
    near: "saw, carve, trim, prune",
    thing: "Cutting {object} would not help.",
    person: keepHands,
    use: "pair",
  },
  tear: {
    words: "tear, rip, tear up, rip up",
    thing: "{Object} {object|is|are} more use in one piece.",
    person: keepHands,
  },
  burn: {
    words: "burn, ignite, kindle, set fire to, set light to",
    near: "melt, heat",
    thing: "Setting fire to {object} would not help.",
    person: keepHands,
    use: "pair",
    forms: ["!light X [with Y]", "set X on_fire|alight [with Y]"],
  },
  dig: {
    words: "dig, dig in, dig up, excavate",
    thing: "Digging turns up nothing.",
    person: keepHands,
    alone: "Digging here turns up nothing.",
    use: "pair",
    forms: ["V with X"],
  },
  fill: {
    words: "fill, refill, fill up",
    thing: "You see no way to fill {object} here.",
    use: "pair",
    forms: ["V X from|at|in Y"],
  },
  pour: {
    words: "pour, pour out",
    near: "spill, tip, sprinkle",
    thing: "There is nothing to gain by pouring {object}.",
    use: "pair",
    forms: ["V X in|into|on|onto|over|down Y"],
  },
  drink: {
    words: "drink, sip, drink from, gulp",
    near: "swallow",
    thing: "{Object} {object|is|are} not for drinking.",
    alone: "You are not thirsty.",
  },
  cook: {
    words: "cook",
    near: "boil, bake, fry, brew, roast",
    thing: "You see no way to cook {object}.",
    person: keepHands,
    use: "pair",
    forms: ["V X in|on|over Y"],
  },
  tie: {
    words: "tie, attach, fasten, connect, tie up",
    near: "plug in, plug, hook",
    thing: "Fastening {object} would not help.",
    person: keepHands,
    use: "pair",
    forms: ["V X to|on|onto|into|in|around Y"],
  },
  untie: {
    words: "untie, detach, unfasten, disconnect",
    near: "unplug, loosen, release, free",
    thing: "{Object} {object|is|are} not tied to anything.",
    forms: ["V X from Y"],
  },
  fix: {
    words: "fix, repair, mend",
    thing: "You see no way to mend {object} like that.",
    person: keepHands,
    use: "pair",
  },
  wind: {
    words: "wind, wind up",
    thing: "{Object} {object|does|do} not need winding.",
    use: "fixture",
  },
  set: {
    words: "set, adjust",
    near: "tune",
    thing: "Nothing comes of setting {object}.",
    forms: ["V|turn X to|at TEXT"],
  },
  type: {
    words: "type, dial, input, key in, type in",
    forms: [
      "V|enter TEXT on|in|into|at X",
      "V TEXT",
      "!enter|try|use [the] [code|combination] TEXT [on|in X]",
      "!open|unlock X with|using TEXT",
    ],
    thing: "Nothing comes of entering “{words}”.",
    alone: "There is nothing here that takes “{words}”.",
  },
  write: {
    words: "write, write on, write in, scribble",
    near: "draw on, sign",
    thing: "You decide to leave {object} unmarked.",
    alone: "You have nothing to write.",
  },
  buy: {
    words: "buy, purchase",
    near: "pay for, pay",
    distant: true,
    thing: "{Object} {object|is|are} not for sale.",
    person: "{Object} {object|wants|want} no payment.",
    forms: ["V X from Y"],
  },
  sell: {
    words: "sell",
    near: "trade, swap",
    thing: "Nobody is buying {object}.",
    forms: ["V X to|for Y"],
  },
  count: {
    words: "count",
    distant: true,
    thing: "Counting tells you nothing new.",
  },
  approach: {
    words:
      "approach, go near, find, where is, where are, wheres, look for, search for",
    distant: true,
    thing: "{Object} {object|is|are} right here.",
    forms: [
      "go|walk|move|run|head|step [over|up|back|closer] to|toward|towards X",
    ],
  },
  follow: {
    words: "follow, chase, go after, go with, come with",
    distant: true,
    thing: "{Object} {object|is|are} right here.",
  },
  wake: {
    words: "wake, wake up, awaken, rouse",
    thing: "{Object} {object|is|are} not asleep.",
    alone: "You are wide awake.",
  },
  kiss: {
    words: "kiss",
    near: "hug, embrace, cuddle",
    thing: "You keep your affection to yourself.",
  },
  thank: {
    words: "thank, thanks, thank you",
    distant: true,
    thing: "Your thanks are noted.",
    alone: "You are welcome.",
  },
  apologise: {
    words: "apologise, apologize, sorry, apologise to, apologize to",
    distant: true,
    thing: "No harm done.",
    alone: "No harm done.",
  },
  jump: {
    words:
      "jump, hop, leap, jump over, jump on, jump off, jump across, jump up, jump down, jump in, jump into",
    thing: "That looks like a good way to turn an ankle.",
    alone: "You jump on the spot.",
  },
  swim: {
    words: "swim, swim in, swim across",
    near: "dive, wade, bathe",
    thing: "You would rather stay dry.",
    alone: "You would rather stay dry.",
  },
  hide: {
    words: "hide, hide behind, hide under",
    near: "crouch, duck, kneel",
    thing: "There is nobody to hide from.",
    alone: "There is nobody to hide from.",
  },
  sleep: {
    words: "sleep, nap, doze, go to sleep, take a nap",
    near: "rest",
    alone: "This is no time to sleep.",
  },
  think: {
    words: "think, ponder",
    near: "remember, concentrate",
    alone: "You think it over.",
    forms: ["V about|of TEXT"],
  },
  sing: {
    words: "sing",
    near: "hum, whistle, chant",
    alone: "You manage a few bars.",
    forms: ["V TEXT"],
  },
  shout: {
    words: "shout, yell, holler",
    near: "scream, call, call out",
    alone: "Your voice dies away.",
    forms: ["V for help", "V TEXT"],
  },
  dance: { words: "dance", alone: "You try a step or two." },
  pray: {
    words: "pray",
    near: "meditate",
    alone: "You wait a moment in silence.",
  },
  gesture: {
    words: "gesture",
    near: "smile, laugh, cry, sigh, nod, shrug, frown, cough, yawn, bow, clap, blink, breathe, stretch, relax",
    alone: "It passes unremarked.",
    forms: ["V at|to X"],
  },
  curse: {
    words: "curse",
    near: "swear, damn, darn, drat, argh, ugh, hmm",
    alone: "Take your time. Type **hint** if you are stuck.",
  },
};
