import type { GameCard } from "../../../electron/channels.ts";
import { assetAddress } from "../../menu/asset-address.ts";
import { channels, seatColour } from "../town/seats.ts";
import type { Dye } from "./dye.ts";
import { isometricDrawing } from "./isometric-drawing.ts";
import { loadDyed, loadSprite, type Sprite } from "./sprite.ts";

export type Artwork = Pick<GameCard, "assetBase" | "sprites">;

/** A picture for each seat, or one for them all. Empty if it is broken or missing. */
type Versions = readonly Sprite[];
type Drawings = Record<"front" | "isometric", Versions>;

/** All at once, they would keep the page from everything else until the last was decoded. */
const loadedAtOnce = 6;
const broken: Drawings = { front: [], isometric: [] };

/** The pack's pictures, decoded, and in each seat's colour. */
export class Sprites {
  readonly #pictures: ReadonlyMap<string, Drawings>;

  private constructor(pictures: ReadonlyMap<string, Drawings>) {
    this.#pictures = pictures;
  }

  /** Once it is aborted, the pictures that it has not come to stay missing. */
  static async load(
    artwork: Artwork,
    seats: number,
    signal: AbortSignal,
  ): Promise<Sprites> {
    const pictures = new Map<string, Drawings>();
    const paths = artwork.sprites.values();
    const dyes = Array.from({ length: seats }, (_, seat) =>
      channels(seatColour(seat)),
    );
    const loadOn = async (): Promise<void> => {
      for (const path of paths) {
        if (signal.aborted) {
          return;
        }
        const drawings = loadDrawings(assetAddress(artwork, path), dyes);
        pictures.set(path, await drawings.catch(() => broken));
      }
    };
    await Promise.all(Array.from({ length: loadedAtOnce }, loadOn));
    return new Sprites(pictures);
  }

  get(
    path: string | null | undefined,
    seat = 0,
    drawing: keyof Drawings = "front",
  ): Sprite | undefined {
    const versions = this.#pictures.get(path ?? "")?.[drawing];
    return versions?.[seat] ?? versions?.[0];
  }
}

async function loadDrawings(
  address: string,
  dyes: readonly Dye[],
): Promise<Drawings> {
  if (!/\.svg$/i.test(address)) {
    return { front: [await loadSprite(address)], isometric: [] };
  }
  const svg = await (await fetch(address)).text();
  const slanted = isometricDrawing(svg);
  const [front, isometric] = await Promise.all([
    loadDyed(svg, dyes),
    slanted === null ? [] : loadDyed(slanted, dyes).catch(() => []),
  ]);
  return { front, isometric };
}
