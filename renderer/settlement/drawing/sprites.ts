import type { GameCard } from "../../../electron/channels.ts";
import type { Legend, Setting } from "../../../engine/game/views.ts";
import { assetAddress } from "../../menu/asset-address.ts";
import { dye } from "../town/seats.ts";
import { isometricDrawing } from "./isometric-drawing.ts";

/** A picture for each seat, or one for them all. Empty if it is broken or missing. */
type Versions = readonly HTMLImageElement[];
type Drawings = Record<"front" | "isometric", Versions>;

const svgType = "image/svg+xml";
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
    const entries = [...spritePaths(setting.legend)].map(async (path) => {
      const address = assetAddress(game, path);
      const drawings = loadDrawings(address, setting.seats.length);
      return [path, await drawings.catch(() => broken)] as const;
    });
    return new Sprites(new Map(await Promise.all(entries)));
  }

  get(
    path: string | null | undefined,
    seat = 0,
    drawing: keyof Drawings = "front",
  ): HTMLImageElement | undefined {
    const versions = this.#pictures.get(path ?? "")?.[drawing];
    return versions?.[seat] ?? versions?.[0];
  }

  release(): void {
    for (const { front, isometric } of this.#pictures.values()) {
      [...front, ...isometric].forEach(({ src }) => URL.revokeObjectURL(src));
    }
  }
}

function spritePaths(legend: Legend): Set<string> {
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

async function loadDrawings(address: string, seats: number): Promise<Drawings> {
  const file = await (await fetch(address)).blob();
  const svg = file.type === svgType ? await file.text() : "";
  const slanted = isometricDrawing(svg);
  const [front, isometric] = await Promise.all([
    versionsOf(file, svg, seats),
    slanted === null
      ? []
      : versionsOf(svgFile(slanted), slanted, seats).catch(() => []),
  ]);
  return { front, isometric };
}

/** `svg` is the file's text, or empty if it is another kind of picture. */
function versionsOf(file: Blob, svg: string, seats: number): Promise<Versions> {
  const files =
    dye(svg, 0) === svg
      ? [file]
      : Array.from({ length: seats }, (_, seat) => svgFile(dye(svg, seat)));
  return Promise.all(files.map(decode));
}

function svgFile(svg: string): Blob {
  return new Blob([svg], { type: svgType });
}

async function decode(file: Blob): Promise<HTMLImageElement> {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  await picture.decode();
  if (picture.naturalWidth === 0 || picture.naturalHeight === 0) {
    throw new Error("The picture is empty.");
  }
  return picture;
}
