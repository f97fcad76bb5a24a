import { seatColours } from "../town/seats.ts";
import { Sprites, type Artwork } from "./sprites.ts";

interface Kept {
  readonly key: string;
  readonly seats: number;
  readonly sprites: Promise<Sprites>;
  readonly loading: AbortController;
}

function keyOf({ assetBase, sprites }: Artwork): string {
  return JSON.stringify([assetBase, sprites]);
}

/** Keeps one game's sprites, which a new match, a load or a seek would otherwise wait for. */
export class SpriteStore {
  #kept: Kept | null = null;

  get(artwork: Artwork, seats: number): Promise<Sprites> {
    const key = keyOf(artwork);
    const before = this.#kept;
    if (before?.key === key && before.seats >= seats) {
      return before.sprites;
    }
    const loading = new AbortController();
    const sprites = Sprites.load(artwork, seats, loading.signal);
    this.#kept = { key, seats, sprites, loading };
    return sprites;
  }

  /** Begins on those of a game that may soon be played. No town may be on show. */
  expect(artwork: Artwork): void {
    if (this.#kept?.key !== keyOf(artwork)) {
      this.clear();
      void this.get(artwork, seatColours.length);
    }
  }

  clear(): void {
    this.#kept?.loading.abort();
    this.#kept = null;
  }
}
