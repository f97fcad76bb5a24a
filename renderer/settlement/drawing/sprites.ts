import type { GameCard } from "../../../electron/channels.ts";
import type { Legend, Setting } from "../../../engine/game/views.ts";
import { assetAddress } from "../../menu/asset-address.ts";
import { channels, seatColour } from "../town/seats.ts";
import { isometricDrawing } from "./isometric-drawing.ts";
import { loadDyed, loadSprite, svgType, type Sprite } from "./sprite.ts";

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

  static async load(
    game: Pick<GameCard, "assetBase">,
    setting: Setting,
  ): Promise<Sprites> {
    const pictures = new Map<string, Drawings>();
    const paths = spritePaths(setting.legend).values();
    const loadOn = async (): Promise<void> => {
      for (const path of paths) {
        const drawings = loadDrawings(assetAddress(game, path), setting);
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

  release(): void {
    for (const { front, isometric } of this.#pictures.values()) {
      [...front, ...isometric].forEach((sprite) => sprite.release());
    }
  }
}

export function spritePaths(legend: Legend): Set<string> {
  const { terrain, deposits, resources, buildings, units, technologies } =
    legend;
  const paths = [
    ...[...terrain, ...deposits].flatMap(({ sprites }) => sprites),
    ...[...resources, ...buildings, ...units, ...technologies].map(
      ({ sprite }) => sprite,
    ),
    ...buildings.map(({ turnedSprite }) => turnedSprite),
  ];
  return new Set(paths.filter((path) => path !== undefined));
}

async function loadDrawings(
  address: string,
  { seats, seat }: Setting,
): Promise<Drawings> {
  const file = await (await fetch(address)).blob();
  if (file.type !== svgType) {
    return { front: [await loadSprite(file)], isometric: [] };
  }
  const svg = await file.text();
  const slanted = isometricDrawing(svg);
  const dyes = seats.map((_, each) => channels(seatColour(each)));
  const own = dyes[seat] ?? channels(seatColour(seat));
  const [front, isometric] = await Promise.all([
    loadDyed(svg, dyes, own),
    slanted === null ? [] : loadDyed(slanted, dyes, own).catch(() => []),
  ]);
  return { front, isometric };
}
