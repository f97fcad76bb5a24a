import type { GameCard } from "../../../electron/channels.ts";
import type { Setting } from "../../../engine/game/views.ts";
import { spritePaths, Sprites } from "./sprites.ts";

/** Keeps the last sprites, which a load, a seek or a visit to the menu would otherwise decode again. */
export class SpriteStore {
  #kept: { key: string; sprites: Promise<Sprites> } | null = null;

  /** Those that it gave before are released when these are ready. */
  get(game: Pick<GameCard, "assetBase">, setting: Setting): Promise<Sprites> {
    const { legend, seat, seats } = setting;
    const paths = [...spritePaths(legend)];
    const key = JSON.stringify([game.assetBase, paths, seat, seats.length]);
    const before = this.#kept;
    if (before?.key === key) {
      return before.sprites;
    }
    const sprites = Sprites.load(game, setting);
    this.#kept = { key, sprites };
    void sprites.then(async () => (await before?.sprites)?.release());
    return sprites;
  }

  clear(): void {
    void this.#kept?.sprites.then((sprites) => sprites.release());
    this.#kept = null;
  }
}
