import { Equal } from "typebox/value";
import type { Pack } from "../../pack/schema.ts";
import { refuse, type Result } from "../../rules/result.ts";
import { spanText } from "../../rules/styled-text.ts";
import { suggestedName, type Setup, type Snapshot } from "../game.ts";
import type { HistoryEntry } from "../reply.ts";
import { hasStory } from "../saves/playable.ts";
import { isEditWording } from "../workshop/editing.ts";
import { formatTranscript, headerOf, oneLine } from "./format.ts";
import { Rerun, replayed } from "./rerun.ts";

interface Move extends HistoryEntry {
  /** What was typed, or the words for what was clicked. */
  readonly line: string;
}

/** Compares as a save would, since either value may have been through one. */
function isSame(first: object, second: object): boolean {
  const saved = (value: object): unknown => JSON.parse(JSON.stringify(value));
  return Equal(saved(first), saved(second));
}

function effectOf({ undid = 0, changes = [] }: HistoryEntry): object {
  return { undid, changes };
}

function isIdle({ undid, changes }: HistoryEntry): boolean {
  return !undid && !changes?.length;
}

function inputOf({ text: [first] }: HistoryEntry): string {
  return first?.style === "input" ? oneLine(spanText(first.spans)) : "";
}

/**
 * What the player did. It leaves out Workshop edits, live reloads, an undo that
 * took back only those, and lines that the game left to the front end, such as `save`.
 */
function movesOf(history: readonly HistoryEntry[]): Move[] {
  const undoable: boolean[] = [];
  return history.flatMap((entry): Move[] => {
    const { text, undid = 0, changes = [] } = entry;
    const line = inputOf(entry);
    const isPlayed = line !== "" && !isEditWording(line);
    const undone = undoable.splice(undoable.length - undid);
    if (changes.length > 0) {
      undoable.push(isPlayed);
    }
    if (line === "" && undid > 0) {
      // The answer to “undo dead end”, which is so many undos.
      return undone
        .filter(Boolean)
        .map(() => ({ text, undid: 1, line: "undo" }));
    }
    const counts =
      changes.length > 0 || (undid > 0 ? undone.includes(true) : text[1]);
    return isPlayed && counts ? [{ ...entry, line }] : [];
  });
}

/** The lines that may stand for a move, likeliest first. Null leaves it out. */
function readingsOf(move: Move, choices: readonly string[]): (string | null)[] {
  const numbers = choices.flatMap((choice, index) =>
    oneLine(choice) === move.line ? String(index + 1) : [],
  );
  return [...numbers, move.line, ...(isIdle(move) ? [null] : [])];
}

/** Finds commands that do to a new game what the moves did. */
function retrace(
  pack: Pack,
  setup: Setup,
  moves: readonly Move[],
): { commands: string[]; end: Snapshot; astray?: Move } {
  const commands: string[] = [];
  let rerun = new Rerun(pack, setup);
  let astray: Move | undefined;
  for (const move of moves) {
    const readings = readingsOf(move, rerun.game.hud().choices);
    // If none has the same effect, the likeliest may still lead to the same end.
    const tries = readings.length > 1 ? [...readings, readings[0]] : readings;
    for (const [index, command] of tries.entries()) {
      if (!command) {
        break;
      }
      rerun.type(command);
      const fits = isSame(effectOf(rerun.latest), effectOf(move));
      if (fits || index === tries.length - 1) {
        astray ??= fits ? undefined : move;
        commands.push(command);
        break;
      }
      // An undo would not take back what the parser remembers.
      rerun = new Rerun(pack, setup);
      commands.forEach((earlier) => rerun.type(earlier));
    }
  }
  return { commands, end: rerun.game.snapshot(), astray };
}

function whyAstray(history: readonly HistoryEntry[], astray?: Move): string {
  const edit = history.find(
    (entry) => !isIdle(entry) && isEditWording(inputOf(entry)),
  );
  if (edit) {
    return `This game was changed in the Workshop, by ${inputOf(edit)}, and a test holds only commands.`;
  }
  if (history.some((entry) => entry.advanced && inputOf(entry) === "")) {
    return "A scenario was played in the window, and a test holds only commands, such as “win scenario” in `questhold play --script`.";
  }
  const from = astray ? `, from “${astray.line}” on` : "";
  return `The same commands lead elsewhere in a new game${from}. The pack may have been edited since, or a click’s words may fit another thing.`;
}

/**
 * A story's playthrough as a transcript that `questhold test` passes. Its replies
 * come from a new game, which must arrive at the snapshot's state.
 */
export function transcriptOf(
  pack: Pack,
  snapshot: Snapshot,
  history: readonly HistoryEntry[],
): Result<string> {
  if (snapshot.settlement !== undefined || !hasStory(pack)) {
    return refuse("notStory", "Only a story can be recorded as a test.");
  }
  const { seed, playerName } = snapshot;
  const setup = {
    seed,
    playerName: playerName === suggestedName(pack) ? "" : oneLine(playerName),
    tutorial:
      Object.keys(pack.tutorial).length === 0 ||
      (history[0]?.text.some(({ style }) => style === "tutorial") ?? false),
  };
  const { commands, end, astray } = retrace(pack, setup, movesOf(history));
  if (!isSame(end.state, snapshot.state)) {
    return refuse(
      "astray",
      `${whyAstray(history, astray)} Start a new game and play it again to record it.`,
    );
  }
  if (commands.length === 0) {
    return refuse("nothingPlayed", "Play a command or two first.");
  }
  const exchanges = [null, ...commands].map((command) => ({
    comments: command === null ? headerOf(setup) : [],
    command,
    reply: [],
  }));
  return {
    ok: true,
    value: formatTranscript(
      replayed(pack, { setup, exchanges, closingComments: [] }),
    ),
  };
}
