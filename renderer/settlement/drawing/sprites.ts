import type { GameCard } from "../../../electron/channels.ts";
import type { Legend, Setting } from "../../../engine/game/views.ts";
import { assetAddress } from "../../menu/asset-address.ts";
import { dye } from "../town/seats.ts";

/** A picture for each seat, or one for them all. Empty if it is broken. */
type Versions = readonly HTMLImageElement[];

/** The pack's pictures, decoded, and in each seat's colour. */
export class Sprites {
  readonly #pictures: ReadonlyMap<string, Versions>;

  private constructor(pictures: ReadonlyMap<string, Versions>) {
    this.#pictures = pictures;
  }

  static async load(
    game: Pick<GameCard, "assetBase">,
    setting: Setting,
  ): Promise<Sprites> {
    const entries = [...spritePaths(setting.legend)].map(async (path) => {
      const address = assetAddress(game, path);
      const versions = loadVersions(address, setting.seats.length);
      return [path, await versions.catch(() => [])] as const;
    });
    return new Sprites(new Map(await Promise.all(entries)));
  }

  get(path: string | null | undefined, seat = 0): HTMLImageElement | undefined {
    const versions = this.#pictures.get(path ?? "");
    return versions?.[seat] ?? versions?.[0];
  }

  release(): void {
    for (const { src } of [...this.#pictures.values()].flat()) {
      URL.revokeObjectURL(src);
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

async function loadVersions(address: string, seats: number): Promise<Versions> {
  const file = await (await fetch(address)).blob();
  const { type } = file;
  const svg = type === "image/svg+xml" ? await file.text() : "";
  const files =
    dye(svg, 0) === svg
      ? [file]
      : Array.from(
          { length: seats },
          (_, seat) => new Blob([dye(svg, seat)], { type }),
        );
  return Promise.all(files.map(decode));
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
