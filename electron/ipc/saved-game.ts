import type { Result } from "../../engine/rules/result.ts";
import type { Library, OpenGame } from "../library/library.ts";
import type { Playing } from "../playing.ts";

interface SavedGame {
  readonly selected: () => Promise<Result<OpenGame>>;
  readonly withGame: <Value>(
    use: (game: OpenGame) => Promise<Result<Value>>,
  ) => Promise<Result<Value>>;
}

/** The selected game, with the last turn among its saves and replays. */
export function savedGame(library: Library, playing: Playing): SavedGame {
  async function selected(): Promise<Result<OpenGame>> {
    await playing.flush();
    return library.openSelected();
  }
  return {
    selected,
    async withGame(use) {
      const game = await selected();
      return game.ok ? use(game.value) : game;
    },
  };
}
