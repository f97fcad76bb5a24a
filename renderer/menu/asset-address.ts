import type { GameCard } from "../../electron/channels.ts";

export function assetAddress(game: GameCard, path: string): string {
  return game.assetBase + path.split("/").map(encodeURIComponent).join("/");
}
