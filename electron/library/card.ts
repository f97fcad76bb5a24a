import { basename } from "node:path";
import { hasStory } from "../../engine/game/saves/playable.ts";
import type { SaveStore } from "../../engine/game/saves/save-store.ts";
import { latestOf } from "../../engine/game/saves/slot.ts";
import { skirmishOffer } from "../../engine/game/skirmish/offer.ts";
import type { LoadedPack } from "../../engine/node/pack-source.ts";
import type { PackStamp } from "../../engine/node/pack-stamp.ts";
import { spritePaths } from "../../engine/settlement/sprite-paths.ts";
import type { GameCard } from "../channels.ts";
import { assetBaseOf } from "../window/addresses.ts";
import type { ShelfEntry } from "./shelf.ts";

/** What a game's folder held when it was read. */
export interface Reading extends LoadedPack {
  readonly stamp: PackStamp | null;
}

export async function cardFor(
  entry: ShelfEntry,
  { pack, diagnostics, stamp }: Reading,
  store: SaveStore | null,
): Promise<GameCard> {
  const about = pack?.game;
  const endings = new Set(pack?.endings.map(({ id }) => id));
  const found = (await store?.endingsFound()) ?? [];
  return {
    ...entry,
    title: about?.title ?? basename(entry.folder),
    author: about?.author ?? null,
    description: about?.description ?? null,
    playerName: about?.playerName ?? "Player",
    assetBase: assetBaseOf(entry.key, stamp?.assets ?? ""),
    cover: about?.cover ?? null,
    sprites: pack ? spritePaths(pack) : [],
    playable: pack !== null,
    problems: diagnostics,
    // The author may have removed one since.
    endingsFound: found.filter(({ id }) => endings.has(id)),
    endingCount: endings.size,
    scenarios: (pack?.scenarios ?? []).map(({ id, title, description }) => ({
      id,
      title,
      description: description ?? null,
    })),
    hasStory: pack !== null && hasStory(pack),
    skirmish: pack && skirmishOffer(pack),
    latest: latestOf((await store?.list()) ?? []),
  };
}
