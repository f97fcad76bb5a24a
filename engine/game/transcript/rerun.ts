import type { Pack } from "../../pack/schema.ts";
import { Game, type Setup } from "../game.ts";
import { answer } from "../hints/answer.ts";
import { consult, type Advising } from "../hints/counsel.ts";
import type { HistoryEntry } from "../reply.ts";
import { silentIO } from "../silent-io.ts";
import { replyOf, type Transcript } from "./format.ts";

/** A new game of a pack's story, with no front end and no saves. */
export class Rerun {
  readonly game: Game;
  /** The opening, and then the answer to the last command. */
  latest: HistoryEntry = { text: [] };

  constructor(
    private readonly pack: Pack,
    setup: Setup,
    private readonly adviser?: Advising,
  ) {
    const record = (entry: HistoryEntry): void => {
      this.latest = {
        ...this.latest,
        ...entry,
        text: [...this.latest.text, ...entry.text],
      };
    };
    this.game = Game.start(
      {
        pack,
        io: silentIO,
        withoutPanes: true,
        record,
        textOnly: true,
        takesOutcomes: () => true,
      },
      setup,
    );
  }

  type(command: string): void {
    this.latest = { text: [] };
    const { request } = this.game.submit({ type: "line", text: command });
    const { game, pack, adviser } = this;
    if (
      adviser &&
      (request?.type === "hint" || request?.type === "undoDeadEnd")
    ) {
      answer(game, request, consult(adviser, pack, request, game.past()));
    } else if (request) {
      const text = `[A test leaves out “${request.type}”.]`;
      this.latest = {
        ...this.latest,
        text: [...this.latest.text, { style: "note", spans: [{ text }] }],
      };
    }
  }
}

/** The same commands and comments, with the replies that the pack gives now. */
export function replayed(
  pack: Pack,
  transcript: Transcript,
  adviser?: Advising,
): Transcript {
  const rerun = new Rerun(pack, transcript.setup, adviser);
  const exchanges = transcript.exchanges.map(({ comments, command }) => {
    if (command !== null) {
      rerun.type(command);
    }
    return { comments, command, reply: replyOf(rerun.latest.text) };
  });
  return { ...transcript, exchanges };
}
