import type { GameCard } from "../../electron/channels.ts";

export function assetAddress(
  game: Pick<GameCard, "assetBase">,
  path: string,
): string {
  return game.assetBase + path.split("/").map(encodeURIComponent).join("/");
}

export function coverAddress(game: GameCard): string | null {
  return game.cover === null ? null : assetAddress(game, game.cover);
}
