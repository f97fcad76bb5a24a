import { Optional, Type, type Static } from "typebox";
import { limits } from "../../rules/limits.ts";
import { refuse, type Result } from "../../rules/result.ts";
import { paragraphStyles } from "../../rules/styled-text.ts";
import { Entrant, Seat, Tables } from "../contest/snapshot.ts";
import { jsonReader } from "../json-reader.ts";
import type { HistoryEntry } from "../reply.ts";
import { Skirmish } from "../skirmish/skirmish.ts";

export const saveFormat = 1;

const Count = Type.Integer({ minimum: 0 });

const SaveSummary = Type.Object({
  playerName: Type.String(),
  place: Type.String(),
  /** In a scenario, the seconds played. */
  turn: Count,
  /** In a finished game, the title of the ending or the result of the match. */
  ending: Type.Union([Type.String(), Type.Null()]),
  /** The scenario's id. A story has none. */
  scenario: Optional(Type.String()),
  /** Of a shared match: the names in the other people's seats. */
  company: Optional(Type.Array(Type.String())),
});
export type SaveSummary = Readonly<Static<typeof SaveSummary>>;

const Save = Type.Object({
  format: Type.Literal(saveFormat),
  /** The pack's id, for a file that is taken out of its game's folder. */
  game: Optional(Type.String()),
  label: Type.String(),
  /** Milliseconds since 1970, within what a `Date` can hold. */
  savedAt: Type.Number({ minimum: 0, maximum: 8.64e15 }),
  /** It names files, hence the pattern. */
  playthrough: Type.String({ pattern: String.raw`^[\w-]{1,64}$` }),
  /** How many entries of the playthrough's history lead up to this save. */
  entries: Count,
  summary: SaveSummary,
  snapshot: Type.Object({
    playerName: Type.String(),
    seed: Type.Number(),
    skirmish: Optional(Skirmish),
    seat: Optional(Seat),
    company: Optional(Type.Array(Entrant, { maxItems: limits.seats })),
    state: Tables,
    // The settlement checks this itself.
    settlement: Optional(Type.Unknown()),
  }),
});
export type Save = Readonly<Static<typeof Save>>;

const FoundEnding = Type.Object({
  id: Type.String(),
  title: Type.String(),
  win: Type.Boolean(),
});
export type FoundEnding = Readonly<Static<typeof FoundEnding>>;

const Span = Type.Object({
  text: Type.String(),
  emphasis: Optional(Type.Literal(true)),
  strong: Optional(Type.Literal(true)),
  noun: Optional(Type.String()),
  command: Optional(Type.Literal(true)),
});

export const HistoryLine = Type.Object({
  text: Type.Array(
    Type.Object({
      style: Type.Enum(paragraphStyles),
      spans: Type.Array(Span),
    }),
  ),
  advanced: Optional(Type.Literal(true)),
  undid: Optional(Count),
  changes: Optional(
    Type.Array(Type.Tuple([Type.String(), Type.String(), Type.Unknown()])),
  ),
});

export const parseHistoryEntry: (line: string) => HistoryEntry | null =
  jsonReader(HistoryLine);

export const parseEnding = jsonReader(FoundEnding);

const parseCurrent = jsonReader(Save);
const parseNewer = jsonReader(
  Type.Object({ format: Type.Integer({ exclusiveMinimum: saveFormat }) }),
);

export function parseSave(text: string): Result<Save, "damaged" | "tooNew"> {
  const save = parseCurrent(text);
  if (save) {
    return { ok: true, value: save };
  }
  const newer = parseNewer(text);
  return newer
    ? refuse(
        "tooNew",
        `The file is from a newer Questhold: it has save format ${newer.format}, and this version reads ${saveFormat}.`,
      )
    : refuse("damaged", "The file is damaged.");
}
