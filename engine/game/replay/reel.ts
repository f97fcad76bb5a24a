import { Type, type Static } from "typebox";
import { refuse, type Result } from "../../rules/result.ts";
import { Deed } from "../contest/deed.ts";
import { ContestSnapshot } from "../contest/snapshot.ts";
import { jsonReader } from "../json-reader.ts";

// A replay is a file that only grows, with one of these on each line.

export const replayFormat = 1;

const Tick = Type.Integer({ minimum: 0, maximum: 2 ** 30 });

/** The whole state: at the start, now and then to seek by, and wherever deeds and ticks alone do not lead. */
const Frame = Type.Object({
  type: Type.Literal("frame"),
  tick: Tick,
  hash: Type.String(),
  /** The match was replaced after this tick, by the host's state or an author's edit. */
  cutAfter: Type.Optional(Tick),
  snapshot: ContestSnapshot,
});
export type Frame = Static<typeof Frame>;

const Played = Type.Object({
  type: Type.Literal("deed"),
  tick: Tick,
  ...Deed.properties,
});

/** Where the match stood when the file was added to. The last one stands for the replay in a list. */
const Mark = Type.Object({
  type: Type.Literal("mark"),
  format: Type.Integer(),
  /** The pack's id. */
  game: Type.String(),
  tick: Tick,
  hash: Type.String(),
  title: Type.String(),
  /** By seat. */
  names: Type.Array(Type.String()),
  /** The seat that it was recorded from. */
  seat: Type.Integer({ minimum: 0 }),
  /** Null while it is undecided. */
  winners: Type.Union([Type.Array(Type.Integer()), Type.Null()]),
  /** Milliseconds since 1970. */
  savedAt: Type.Number({ minimum: 0, maximum: 8.64e15 }),
});
export type Mark = Static<typeof Mark>;

const Entry = Type.Union([Frame, Played, Mark]);
export type Entry = Static<typeof Entry>;

export interface Reel {
  readonly first: Frame;
  readonly last: Mark;
  /** From the first frame to the last mark. */
  readonly entries: readonly Entry[];
}

export interface ReplayCard {
  readonly id: string;
  /** Null if nothing in it can be read. */
  readonly mark: Mark | null;
}

/** Where one game's replays are kept. No method rejects. */
export interface ReplayStore {
  /** Newest first. */
  list(): Promise<readonly ReplayCard[]>;
  append(id: string, lines: string): Promise<Result>;
}

const parseEntry = jsonReader(Entry);
const parseMark = jsonReader(Mark);

export function lastMarkIn(text: string): Mark | null {
  const line = text.split("\n").findLast((one) => parseMark(one));
  return line === undefined ? null : parseMark(line);
}

/** A line that a crash has cut short is left out. `game` is the id of the pack that is to play it. */
export function parseReel(text: string, game: string): Result<Reel> {
  const entries = text.split("\n").flatMap((line) => parseEntry(line) ?? []);
  const end = entries.findLastIndex(({ type }) => type === "mark");
  const [first, last] = [entries[0], entries[end]];
  if (last?.type === "mark" && last.format > replayFormat) {
    return refuse(
      "tooNew",
      `The replay is from a newer Questhold: it has format ${last.format}, and this version reads ${replayFormat}.`,
    );
  }
  if (first?.type !== "frame" || last?.type !== "mark") {
    return refuse("damaged", "The file is damaged, or is not a replay.");
  }
  return last.game === game
    ? { ok: true, value: { first, last, entries: entries.slice(0, end + 1) } }
    : refuse(
        "otherGame",
        `It is a replay of the game “${last.game}”, not of “${game}”.`,
      );
}
