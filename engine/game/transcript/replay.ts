import type { Pack } from "../../pack/schema.ts";
import { Game, type Setup } from "../game.ts";
import type { HistoryEntry } from "../reply.ts";
import type { GameIO } from "../views.ts";
import { replyOf, type Transcript } from "./format.ts";

function ignore(): void {
  // All that a replay needs is in the history.
}

const unseen: GameIO = {
  print: ignore,
  setHud: ignore,
  setMap: ignore,
  setQuests: ignore,
  showMap: ignore,
  showQuests: ignore,
};

/** A new game of a pack's story, with no front end and no saves. */
export class Replay {
  readonly game: Game;
  /** The opening, and then the answer to the last command. */
  latest: HistoryEntry = { text: [] };

  constructor(pack: Pack, setup: Setup) {
    const record = (entry: HistoryEntry): void => {
      this.latest = entry;
    };
    this.game = Game.start({ pack, io: unseen, record }, setup);
  }

  type(command: string): void {
    this.latest = { text: [] };
    const { request } = this.game.submit({ type: "line", text: command });
    if (request) {
      const text = `[A test leaves out “${request.type}”.]`;
      this.latest = {
        ...this.latest,
        text: [...this.latest.text, { style: "note", spans: [{ text }] }],
      };
    }
  }
}

/** The same commands and comments, with the replies that the pack gives now. */
export function replayed(pack: Pack, transcript: Transcript): Transcript {
  const replay = new Replay(pack, transcript.setup);
  const exchanges = transcript.exchanges.map(({ comments, command }) => {
    if (command !== null) {
      replay.type(command);
    }
    return { comments, command, reply: replyOf(replay.latest.text) };
  });
  return { ...transcript, exchanges };
}
