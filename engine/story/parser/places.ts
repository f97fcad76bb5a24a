import { directionWords } from "../directions.ts";
import { isLit } from "../world/sight.ts";
import {
  fit,
  fitOf,
  withoutLeadingArticles,
  type Candidate,
} from "./naming.ts";
import {
  bestMatches,
  failed,
  found,
  fruitless,
  pickOne,
  type Picks,
  type Resolution,
} from "./resolution.ts";
import type { Scope } from "./scope.ts";
import {
  articles,
  portals,
  prepositions,
  smallWords,
  wayWords,
} from "./small-words.ts";
import { folded, typedText, wordsOf, type Token } from "./tokens.ts";

const leadIns = new Set([
  "to",
  "toward",
  "towards",
  "through",
  "via",
  "by",
  "along",
  "across",
  "over",
  "into",
  "further",
  "straight",
  "due",
]);

/** Whether the words after a direction only say more about it, as in `up the stairs`. */
function isElaboration(scope: Scope, rest: readonly Token[]): boolean {
  if (rest.length === 0) {
    return true;
  }
  const isPlace = (word: string): boolean =>
    wayWords.has(word) ||
    scope.isFamiliar(word) ||
    scope.described().includes(word);
  const words = folded(rest).filter(
    (word) => !articles.has(word) && !leadIns.has(word) && word !== "of",
  );
  const isCommand = (word: string): boolean =>
    word === "and" ||
    word === "then" ||
    Object.hasOwn(directionWords, scope.story.lexicon.directionOf(word));
  return (
    words.length > 0 && words.every((word) => isPlace(word) && !isCommand(word))
  );
}

/** The exit that the room's description puts in one clause with these words, as in “a green door leads west”. */
function wayInProse(
  { story }: Scope,
  phrase: readonly string[],
): string | undefined {
  const words = phrase.filter(
    (word) => !articles.has(word) && !leadIns.has(word),
  );
  const room = story.world.room();
  if (
    !portals.has(words.at(-1) ?? "") ||
    room.description === undefined ||
    !isLit(story)
  ) {
    return undefined;
  }
  const prose = story.rules.narrator.plain(room.description);
  for (const boundary of [/[.;!?,]| and /u, /[.;!?]/u]) {
    const clauses = prose
      .split(boundary)
      .map(wordsOf)
      .filter((clause) => words.every((word) => clause.includes(word)));
    // `in` and `out` are mostly prepositions there.
    const named = clauses
      .flat()
      .filter((word) => word.length > 1 && word !== "in" && word !== "out");
    const ways = new Set(
      named
        .map((word) => story.lexicon.directionOf(word))
        .filter((way) => story.exits.way(room, way)?.listed),
    );
    if (ways.size === 1) {
      return [...ways][0];
    }
  }
  return undefined;
}

export interface WayMeant {
  readonly id: string;
  /** More was said than the direction, so another reading may fit better. */
  readonly loose?: boolean;
}

/** A direction, or an exit by its name. */
export function resolveWay(
  scope: Scope,
  tokens: readonly Token[],
  picks: Picks,
): Resolution<WayMeant> {
  const start = tokens.findIndex(
    ({ word }) => !leadIns.has(word) && !articles.has(word),
  );
  const named = tokens.slice(Math.max(0, start));
  const [first] = named;
  const { direction, length = 0 } =
    scope.story.lexicon.directionAt(named) ?? {};
  if (direction !== undefined && length === named.length) {
    return found([{ id: direction }]);
  }
  const ways = scope.ways();
  const words = folded(named);
  const whole = bestMatches(ways, words).candidates;
  const led =
    direction === undefined && !prepositions.has(first?.word ?? "")
      ? []
      : bestMatches(ways, words.slice(Math.max(1, length))).candidates;
  // `up the stairs` must not lead down them, but `down the chute` may take an exit called chute.
  const agrees = ({ id }: Candidate): boolean =>
    direction === undefined ||
    [id, "in", "out"].includes(direction) ||
    !Object.hasOwn(directionWords, id);
  const candidates = whole.length > 0 ? whole : led.filter(agrees);
  if (first && candidates.length > 0) {
    return pickOne("way", candidates, first, picks);
  }
  const told = wayInProse(scope, words.slice(length));
  if (told !== undefined && ["in", "out", told].includes(direction ?? told)) {
    return found([{ id: told, loose: true }]);
  }
  if (direction !== undefined && isElaboration(scope, named.slice(length))) {
    return found([{ id: direction, loose: true }]);
  }
  const stairs =
    words.length === 1 &&
    ["stairs", "staircase", "steps"].includes(first?.word ?? "");
  const flights = ways.filter(
    (way) => stairs && (way.id === "up" || way.id === "down"),
  );
  if (first && flights.length > 0) {
    return pickOne("way", flights, first, picks);
  }
  return failed("unknownDirection", named, { words: typedText(named) });
}

/** `go to Mary`: the rooms where the player has seen someone or something of that name, and it still is. */
function roomsByOccupant(
  scope: Scope,
  words: readonly string[],
): Candidate[] | undefined {
  const { world } = scope.story;
  const named = bestMatches(
    scope.nouns.named(withoutLeadingArticles(words)),
    words,
  ).candidates;
  const rooms = named.flatMap(({ thing }) =>
    thing.homes.filter(
      (home) =>
        world.visited.get(home) &&
        !world.room(home).dark &&
        !thing.route &&
        world.isAt(thing, home),
    ),
  );
  const isElsewhere =
    rooms.length > 0 && !rooms.some((room) => world.isPlayerIn(room));
  return isElsewhere
    ? [...new Set(rooms)].map((id) =>
        scope.nouns.gazetteer().candidate(world.room(id)),
      )
    : undefined;
}

/** `the front hall` for the Entrance Hall: one word that no room has may go before the noun. */
function roomsByNoun(
  scope: Scope,
  visited: readonly Candidate[],
  words: readonly string[],
): readonly Candidate[] {
  const [adjective = "", ...rest] = withoutLeadingArticles(words);
  const isIdle =
    rest.length === 1 &&
    !scope.nouns.gazetteer().has(adjective) &&
    !smallWords.has(adjective) &&
    !scope.story.lexicon.firstWords().has(adjective);
  const rooms = isIdle
    ? visited.filter(({ naming }) => fitOf(naming, rest) >= fit.noun)
    : [];
  return rooms.length === 1 ? rooms : [];
}

/** A visited room if one fits. Otherwise any that fits, which the walk then refuses without naming it. */
export function resolveRoom(
  scope: Scope,
  tokens: readonly Token[],
  picks: Picks,
  mayGuess: boolean,
): Resolution<Candidate> {
  const { world } = scope.story;
  const [first] = tokens;
  const words = folded(tokens);
  const near = scope.nouns.gazetteer().near(words);
  const visited = near.filter(({ id }) => world.visited.get(id));
  const known = bestMatches(visited, words).candidates;
  const elsewhere = known.filter(({ id }) => !world.isPlayerIn(id));
  if (first && known.length > 0) {
    return pickOne(
      "room",
      elsewhere.length > 0 ? elsewhere : known,
      first,
      picks,
    );
  }
  const [unvisited] = bestMatches(near, words).candidates;
  if (unvisited || !mayGuess) {
    return unvisited ? found([unvisited]) : failed("unknownPlace", tokens);
  }
  const guesses =
    roomsByOccupant(scope, words) ?? roomsByNoun(scope, visited, words);
  return first && guesses.length > 0
    ? pickOne("room", guesses, first, picks)
    : failed("unknownPlace", tokens);
}

/** With no words, the quests that the move can be made on. */
export function resolveQuest(
  scope: Scope,
  move: string,
  tokens: readonly Token[],
  at: Token,
  picks: Picks,
): Resolution<Candidate> {
  const quests = scope.quests();
  const listed = quests.filter((quest) => quest.listed);
  const words = folded(tokens);
  const unnamed = words.every((word) =>
    ["quest", "it", "that", "this", "the"].includes(word),
  );
  const suits = (quest: (typeof quests)[number]): boolean =>
    quest.moves.includes(move);
  const exact = listed.filter(({ naming }) =>
    naming.phrases.some((phrase) => phrase.join(" ") === words.join(" ")),
  );
  const named =
    exact.length > 0 ? exact : bestMatches(listed, words, suits).candidates;
  const candidates =
    named.length === 0 && unnamed ? listed.filter(suits) : named;
  if (candidates.length > 0) {
    return pickOne("quest", candidates, at, picks);
  }
  if (unnamed) {
    return fruitless("noQuestSuits", tokens, {
      verb: scope.story.lexicon.verbLabel(move),
    });
  }
  const [unlisted] = bestMatches(quests, words).candidates;
  return unlisted ? found([unlisted]) : failed("unknownQuest", tokens);
}
