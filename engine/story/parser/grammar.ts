import { stockGrammar } from "../actions/stock.ts";
import type { Grammar } from "./patterns.ts";

const walk =
  "go|walk|run|head|move|travel|proceed|continue|step|wander|hurry|crawl|sneak|stroll|ride|drive|row|sail|paddle|trudge|march|stride|creep|tiptoe|amble|wade|race|sprint|jog|hike|trot|clamber|scramble|venture|come";
const into = "in|into|inside|in_to|inside_of";
const onto = "on|onto|on_to|upon|on_top_of|atop";
const whatIs = "what_is|whats|what_are";

/** The actions in the world. Where two readings are equally good, the earlier wins. */
export const actionGrammar: Readonly<Record<string, Grammar>> = {
  look: {
    words:
      "look, l, look around, look about, look round, explore, survey, where am i, whereami",
    forms: [
      "V",
      "look|look_at|look_around|look_about|look_round|examine|x|describe|inspect|survey|explore|check|observe|study [the|this|my] room|area|place|surroundings|location",
      "look|look_at|look_around|examine|x|describe|inspect|explore|search ROOM",
      "take|have a look [around|round|about]",
      `${whatIs} [there] here|around|around_me|in_here|in_the_room|in_this_room|this_place|this_room`,
      "what can|do i see",
      "who_is|whos here|there",
    ],
  },
  go: {
    words: "go",
    forms: [
      "WAY",
      `V|${walk}|climb|swim|jump|get|leave|exit|return|keep_going|carry_on|squeeze|slip|make_my_way|make_your_way [back|on] WAY`,
      "enter|take|use|follow|cross|descend|ascend|try WAY",
      "follow TEXT WAY",
    ],
  },
  back: {
    words:
      "go back, back, return, turn back, retreat, head back, walk back, backtrack",
    forms: ["V", "V the way i came"],
  },
  examine: {
    words:
      "examine, x, look at, inspect, study, check, check out, observe, view, describe, see, ex, look over",
    near: "watch, investigate, admire",
    forms: [
      "V X",
      "V X with|through|using Y",
      "look|l [at] X",
      "look|peer|peek|gaze|stare|glance at|through|out|out_of|up_at|down_at|over_at|closely_at|closer_at|around|down|up X",
      "take|have a [closer|close|good|quick] look|peek at X",
      `${whatIs}|who_is|whos|who_are X`,
      "what does|do X look like",
      "how TEXT is|are [there] [in|on] X",
      "tell me [more] about X",
      "V|look|l|peer [at] WAY",
      `${whatIs} WAY`,
      "X",
    ],
  },
  read: {
    words:
      "read, peruse, skim, browse, leaf through, flip through, flick through, page through",
    near: "consult",
    forms: [
      "V X",
      "what does|do X say",
      "read|see whats|what_is written on|in X",
      `${whatIs} written on|in X`,
    ],
  },
  search: {
    words:
      "search, rummage, rummage in, rummage through, rifle through, dig through, frisk",
    forms: [
      "V X [for TEXT]",
      "search [the|this] [room|area|around]",
      `look|l|check|peek|peer|search|see|reach|feel|examine|gaze|stare @in|inside|on|into|inside_of|on_top_of X`,
      "look|l|check|peek|peer|search|see|reach|feel @under|underneath|beneath|behind|below X",
      `${whatIs}|see_whats|see_what_is|check_whats|is_there_anything|is_anything @in|inside|on X`,
      `${whatIs}|is_there_anything|is_anything @under|behind X`,
      "!look|go through X",
      "!lift|move X",
    ],
  },
  inventory: {
    words: "inventory, i, inv, invent, items, belongings, possessions",
    forms: [
      "V",
      "take|check|show|show_me|open|view|list|see|examine|x|look_at|look_in|search|whats_in|what_is_in [my|the] inventory|inv|pockets|items|belongings|stuff|things",
      "my V|stuff|things",
      "what am_i carrying|holding|wearing",
      "what [items|things] do_i_have|have_i_got [on_me|with_me]",
    ],
  },
  wait: {
    words: "wait, z, stay, linger, do nothing, pass",
    forms: ["V [around|here|a_turn]", "wait for TEXT"],
  },
  take: {
    words:
      "take, get, pick up, grab, collect, acquire, obtain, retrieve, take out, get out",
    near: "fetch, gather, carry, hold, steal, snatch, pocket, catch, pull out, scoop up",
    forms: [
      "V X",
      "V X with|using Y",
      "V X with me",
      "pick|pickup|remove|pluck|bring|i_want|i_need|give_me|help_myself_to|help_yourself_to|gimme|keep|borrow|nab|loot|rescue|fish_out|scoop X",
      "put|stick|slip X in|into my pocket|pockets|inventory",
    ],
  },
  drop: {
    words:
      "drop, put down, set down, discard, lay down, let go of, get rid of, ditch",
    near: "throw away, dump",
    forms: [
      "V X",
      "leave X [here|behind]",
      `drop|put|place|set|lay|leave|throw X [down] ${onto}|to [the] floor|ground`,
      "put|place|set X here",
    ],
  },
  put: {
    words:
      "put, place, insert, hang, lay, stow, store, deposit, stash, slot, hang up",
    near: "stick, install",
    forms: [
      `V|drop|set|leave|slip|fit|slide|push|load|add|return X [back|down] ${into}|${onto} Y`,
      "V|hide|slide X @under|underneath|behind|beside|next_to|near|over|against|by Y",
      "add|return X to Y",
      `!throw|toss|pour|plug|screw|tip|chuck X ${into}|${onto} Y`,
      "!fill|load Y with X",
    ],
  },
  empty: {
    words: "empty, empty out, tip out, unpack",
    forms: ["V X", `V X ${into}|${onto} Y`],
  },
  open: {
    words: "open, open up, pull open, push open",
    near: "uncover, unwrap",
    forms: [
      "V X [with|using Y]",
      "lift|raise|open|remove|take|lift_up|take_off [the] lid|cover|top|door of|off|from|on|to X",
      "lift|raise|take [the] lid off [of] X",
      "lift|raise X lid",
    ],
  },
  close: { words: "close, shut, close up", near: "slam", forms: ["V X"] },
  unlock: {
    words: "unlock",
    forms: ["V X [with|using Y]", "turn Y in X"],
  },
  lock: { words: "lock, lock up", forms: ["V X [with|using Y]"] },
  switchOn: {
    words:
      "switch on, turn on, light, activate, start, start up, power on, power up, light up, fire up, flick on",
    forms: [
      "V X [with|using Y]",
      "switch|turn X back on",
      "X on",
      "!put on X",
      "!put X on",
    ],
  },
  switchOff: {
    words:
      "switch off, turn off, extinguish, deactivate, put out, blow out, snuff, snuff out, shut off, shut down, power off, power down, turn out, flick off",
    near: "douse, stop",
    forms: ["V X [with|using Y]", "switch|turn X back off", "X off"],
  },
  wear: {
    words: "wear, put on, don, try on, equip, slip on",
    forms: [
      "V X",
      "put X back on",
      "put X on my head|hands|feet|shoulders|face",
    ],
  },
  takeOff: {
    words: "take off, remove, doff, unequip, slip off",
    forms: ["V X"],
  },
  eat: {
    words: "eat, consume, devour, eat up",
    forms: [
      "V X",
      "take a bite of|from|out_of X",
      "!bite|swallow|try|have|sample X",
    ],
  },
  use: {
    words: "use, apply, operate, employ, utilise, utilize, interact with",
    near: "work, toggle, combine",
    forms: [
      "V X",
      "V|try X on|with|in|to|against|into|at|onto Y",
      "V X to open|unlock|fix|repair|start|light|cut|break|reach|get Y",
      "combine|mix|join X and|with Y",
      "switch|flip|flick|try X",
      "!look|peer through X",
    ],
  },
  enter: {
    words:
      "enter, get in, get into, get on, get onto, go in, go into, go inside, go through, board, climb in, climb into, climb on, climb onto, step in, step into",
    near: "mount, step on, stand on, ride, hide in",
    forms: [
      "V X",
      `${walk}|hop|jump|climb|get|squeeze|slip|duck [back] through|in|into|inside|out_through|in_through|up_through|down_through|aboard X`,
      "enter|get_in|get_on|climb_in|board",
    ],
  },
  exit: {
    words:
      "get out of, exit, leave, get off, get out, get down, dismount, disembark, climb out, climb out of, climb off, step out, step off, go out of, get up from, get down from",
    forms: [
      "V",
      "V X",
      "leave|exit|get_out_of|go_out_of [the|this] room|place|here",
      "leave|exit|get_out_of|go_out_of ROOM",
      `${walk}|hop|jump|climb out_of|off X`,
    ],
  },
  stand: { words: "stand up, stand, get up, rise", forms: ["V"] },
  sit: {
    words: "sit on, sit, sit down, sit in, sit at",
    near: "lie, lie down, lie on, lie in",
    forms: ["V", "V X", "sit|lie|lay down on|in|at X", "take|have a seat"],
  },
  climb: {
    words: "climb, scale, climb up, climb down, climb over, clamber up",
    forms: ["V", "V X"],
  },
  talk: {
    words:
      "talk to, talk, talk with, speak to, speak with, speak, chat with, chat to, chat, address, converse with, hello, hi",
    near: "greet, question, interrogate",
    forms: [
      "V X",
      "say hello|hi|hey|good_evening|good_morning [to] X",
      "hello|hi , X",
      "X , hello|hi",
      "introduce myself to X",
      "have a word|chat|talk|conversation with X",
      "report [back] to X",
      "start|strike_up a conversation with X",
      "good morning|afternoon|evening|day [,] X",
      "see|hear|ask what X wants|has_to_say",
    ],
  },
  ask: {
    words: "ask, enquire, inquire",
    forms: [
      "V|question|talk_to|talk_with|speak_to|speak_with|chat_with|chat_to X about|regarding|on|for TEXT",
      "V X re TEXT",
      "V X who|what|where|why|when|how|if|whether TEXT",
      "V|talk about|for TEXT",
      "!consult|read|search X about|on|for TEXT",
      "!look up TEXT in X",
    ],
  },
  tell: {
    words: "tell, inform",
    near: "warn",
    forms: ["V X about|of|that TEXT"],
  },
  say: {
    words: "say, utter",
    near: "answer, reply, whisper, recite",
    forms: [
      "V TEXT to|at|into X",
      "V to X TEXT",
      "V TEXT",
      "!speak|shout|yell|call|chant|sing TEXT",
      "!tell X TEXT",
      "!TEXT",
    ],
  },
  bye: {
    words:
      "goodbye, bye, farewell, good bye, say goodbye, say bye, stop talking, end conversation",
    forms: ["V", "V [to] X"],
  },
  give: {
    words: "give, offer, hand, hand over, deliver, give back",
    near: "feed, pass, lend",
    forms: [
      "V|serve|hand_back X [back] to Y",
      "!return|bring|take X [back] to Y",
      "trade|swap|exchange X with Y",
      "serve Y X",
      "serve X on Y",
      "V Y X",
      "feed|serve|present|provide Y with X",
    ],
  },
  show: { words: "show, present, display", forms: ["V X to Y", "V Y X"] },
  ...stockGrammar,
};

const show =
  "show|show_me|open|view|check|see|list|display|look_at|read|x|examine|consult|review|bring_up|pull_up";
/** A question with one of a command's words somewhere in it, as in `which quests do I have`. */
const askedAbout =
  "what|whats|which|where|wheres|how|do|have|is|are|any|got|give|tell|remind|need|see [TEXT] V [TEXT]";
const questForms = ["V [the] [quest] QUEST", "V QUEST quest"];
const quest = (words: string): Grammar => ({ words, forms: questForms });

/** The commands that are not one action in the world. Reactions never answer these. */
export const commandGrammar = {
  travel: {
    words: "go to",
    forms: [
      "V ROOM",
      `${walk}|return|get|goto|climb|make_my_way|nip|pop|dash|rush [back] [over|up|down|out|off|on|across|upstairs|downstairs|outside] [to|into|onto|toward|towards|in] ROOM`,
      "visit|enter|back_to|find|take_me_to|get_to|to ROOM",
      "fast_travel|teleport|tp|warp [to] ROOM",
      "ROOM",
    ],
  },
  order: {
    words: "order, command, instruct",
    forms: ["X , ORDER", "V|tell|ask|get X to ORDER"],
  },
  accept: quest("accept, take on, undertake"),
  abandon: quest("abandon, give up, give up on"),
  handIn: {
    words: "hand in, turn in, handin, complete, finish",
    forms: [...questForms, "V QUEST to TEXT", "hand|turn QUEST in [to TEXT]"],
  },
  retry: {
    words: "retry, reattempt, redo",
    forms: [...questForms, "try|attempt|start|do QUEST again"],
  },
  track: quest("track, focus on, pin"),
  quests: {
    words:
      "quests, log, journal, quest, quest log, j, objectives, tasks, goals, todo",
    forms: [
      "V",
      `${show} [the|my] V`,
      "what|where should|do|shall|must|am i|we [supposed_to|meant_to|need_to|have_to] do|doing|be_doing [next]",
      "what quests|tasks do_i_have|have_i_got|are_left|are_there",
      "what now|next",
      "remind|tell me what [TEXT] do|doing",
      askedAbout,
      `${whatIs} my quest|quests|goal|objective|task`,
    ],
  },
  map: { words: "map, m", forms: ["V", askedAbout, `${show} [the|my] V`] },
  exits: {
    words: "exits, directions, ways",
    forms: [
      "V",
      `${show}|what_are|where_are|look_for [the] V`,
      "where|which_way can|do|should i go",
      askedAbout,
    ],
  },
  score: {
    words: "score, status, level, xp, stats, progress",
    forms: ["V", `${show} [the|my] V`, askedAbout, "how am i doing"],
  },
  help: {
    words: "help, h, controls, commands, instructions, verbs, info, about",
    forms: [
      "V [me]",
      `${show}|i_need [the|a|some] V`,
      "what can i do|type|say",
      "how [TEXT] play|work|works [TEXT]",
      askedAbout,
    ],
  },
  hint: {
    words: "hint, hints, clue",
    // Nothing that may be meant for a clue in the story, as `read the clue` is.
    forms: [
      "[a|another|next|more|any] V [me]",
      "give|give_me|gimme|show_me|i_need|need|i_want|have|i_have|i_get|got|how_about|ask_for [a|an|another|some|any|one_more] [little|small|bigger|better] V",
      "do_you_have|have_you_got|are_there|is_there a|any|another V",
      "[help] [,] im|i_am [so|really|completely|totally|still] stuck|lost|stumped [here]",
      "stuck",
    ],
  },
  undoDeadEnd: { words: "undo dead end, undo the dead end", forms: ["V"] },
  undo: {
    words: "undo",
    forms: [
      "[oops|no|wait|whoops] [,] V [that|last|last_move|last_turn|my_last_move]",
      "take that back",
    ],
  },
  again: { words: "again, g, repeat", forms: ["V [that]", "do it|that again"] },
  oops: { words: "oops, o, i meant, i mean", forms: ["V [,] TEXT", "V"] },
  skip: { words: "skip", forms: ["V [the] [tutorial]"] },
  save: {
    words: "save, quicksave, quick save",
    forms: [
      "V",
      "V [the|my] game|progress",
      "V [the] [game] as LINE",
      "V LINE",
    ],
  },
  load: { words: "load, restore", forms: ["V", "V [the|my|a] game", "V LINE"] },
  restart: {
    words: "restart, new game, start over, start again",
    forms: ["V [the] [game]"],
  },
  menu: { words: "menu, main menu, pause", forms: ["V", `${show} [the] V`] },
  quit: {
    words: "quit, q",
    forms: ["V [the] [game]", "exit|stop|end|leave [the] game|playing"],
  },
} as const satisfies Record<string, Grammar>;

export type CommandName = keyof typeof commandGrammar;

export function isCommandName(verb: string): verb is CommandName {
  return Object.hasOwn(commandGrammar, verb);
}

const joints =
  "with|using|on|onto|in|into|to|at|from|under|behind|over|through|against|about|for|around|across|off";

/** The forms that any verb has once a reaction names it. */
export const packForms = {
  alone: "V",
  withObjects: ["V X", `V ${joints} X`, `V X ${joints} Y`],
  withWay: ["V WAY", "V X WAY"],
  withWords: ["V TEXT", `V TEXT ${joints} X`, `V X ${joints} TEXT`],
};

/** The commands that name a quest. */
export const questVerbs = [
  "accept",
  "abandon",
  "handIn",
  "retry",
  "track",
] as const satisfies CommandName[];

export const grammars: ReadonlyMap<string, Grammar> = new Map(
  Object.entries({ ...actionGrammar, ...commandGrammar }),
);
