import { channels } from "../town/seats.ts";

/** As in an `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

function pixelsOf({ data }: Picture): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** A pixel is one number with its alpha in the top byte, by which `over` is multiplied already. */
function blended(over: number, under: number): number {
  // Of 256 parts. Each multiplication scales two channels.
  const kept = 256 - (over >>> 24);
  const even = (Math.imul(under & 0xff00ff, kept) >>> 8) & 0xff00ff;
  const odd = Math.imul((under >>> 8) & 0xff00ff, kept) & ~0xff00ff;
  return (over + (even | odd)) | 0;
}

/** The opaque pixel of a colour written as #rrggbb. */
export function pixelOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return red | (green << 8) | (blue << 16) | (0xff << 24);
}

/** An opaque pixel at so many parts of 256 over another. */
export function mixed(over: number, parts: number, under: number): number {
  const kept = 256 - parts;
  const even =
    Math.imul(over & 0xff00ff, parts) + Math.imul(under & 0xff00ff, kept);
  const green =
    Math.imul(over & 0xff00, parts) + Math.imul(under & 0xff00, kept);
  return (((even & ~0xff00ff) | (green & 0xff0000)) >>> 8) | (0xff << 24);
}

/** The pixels of a picture that show, as one list, so that drawing them takes no decisions. */
export class Cutout {
  readonly width: number;
  readonly height: number;
  /** How many are opaque. Those come first. */
  readonly solid: number;
  readonly colours: Int32Array;
  /** Where each is in the picture. */
  readonly places: Int32Array;
  #offsets: Int32Array;
  #stride: number;

  constructor(picture: Picture) {
    const { width, height } = picture;
    const pixels = pixelsOf(picture);
    let solid = 0;
    let shown = 0;
    for (let place = 0; place < pixels.length; place += 1) {
      const alpha = (pixels[place] ?? 0) >>> 24;
      solid += Number(alpha === 255);
      shown += Number(alpha > 0);
    }
    this.width = width;
    this.height = height;
    this.solid = solid;
    this.places = new Int32Array(shown);
    this.colours = new Int32Array(shown);
    let [nextSolid, nextSheer] = [0, solid];
    for (let place = 0; place < pixels.length; place += 1) {
      const pixel = pixels[place] ?? 0;
      const alpha = pixel >>> 24;
      if (alpha > 0) {
        const index = alpha === 255 ? nextSolid++ : nextSheer++;
        const weighted = mixed(pixel, alpha + (alpha >> 7), 0) & 0xffffff;
        this.places[index] = place;
        this.colours[index] = weighted | (alpha << 24);
      }
    }
    this.#offsets = this.places;
    this.#stride = width;
  }

  /** Where each is, in rows of this length. */
  offsets(stride: number): Int32Array {
    if (stride !== this.#stride) {
      this.#spread(stride);
    }
    return this.#offsets;
  }

  #spread(stride: number): void {
    const { width } = this;
    this.#stride = stride;
    this.#offsets = this.places.map(
      (place) => Math.floor(place / width) * stride + (place % width),
    );
  }
}

/** An opaque picture that is drawn on by script. For a small sprite, that costs far less than a call to the canvas. */
export class Raster<Image extends Picture = Picture> {
  readonly image: Image;
  readonly pixels: Int32Array;
  readonly #width: number;
  readonly #height: number;
  /** Views of its rows. Making thousands for each frame would cost more than copying them. */
  readonly #rows: (Int32Array | undefined)[] = [];

  constructor(image: Image) {
    this.image = image;
    this.pixels = pixelsOf(image);
    this.#width = image.width;
    this.#height = image.height;
  }

  /** Copies another that lies at least partly on it. */
  lay(other: Raster, left: number, top: number): void {
    const first = Math.max(0, -left);
    const end = Math.min(other.#width, this.#width - left);
    const rows = Math.min(other.#height, this.#height - top);
    for (let y = Math.max(0, -top); y < rows; y += 1) {
      const from = y * other.#width;
      this.pixels.set(
        end - first === other.#width
          ? (other.#rows[y] ??= other.pixels.subarray(from, from + end))
          : other.pixels.subarray(from + first, from + end),
        (top + y) * this.#width + left + first,
      );
    }
  }

  blend(cutout: Cutout, left: number, top: number): void {
    const { width, height, solid, colours } = cutout;
    if (
      left < 0 ||
      top < 0 ||
      left + width > this.#width ||
      top + height > this.#height
    ) {
      this.#blendClipped(cutout, left, top);
      return;
    }
    const pixels = this.pixels;
    const offsets = cutout.offsets(this.#width);
    const corner = top * this.#width + left;
    for (let index = 0; index < solid; index += 1) {
      pixels[corner + (offsets[index] ?? 0)] = colours[index] ?? 0;
    }
    for (let index = solid; index < colours.length; index += 1) {
      const at = corner + (offsets[index] ?? 0);
      pixels[at] = blended(colours[index] ?? 0, pixels[at] ?? 0);
    }
  }

  #blendClipped(
    { width, height, places, colours }: Cutout,
    left: number,
    top: number,
  ): void {
    if (
      left >= this.#width ||
      top >= this.#height ||
      left <= -width ||
      top <= -height
    ) {
      return;
    }
    const pixels = this.pixels;
    for (let index = 0; index < colours.length; index += 1) {
      const place = places[index] ?? 0;
      const row = (place / width) | 0;
      const x = left + place - row * width;
      const y = top + row;
      if (x >= 0 && y >= 0 && x < this.#width && y < this.#height) {
        const at = y * this.#width + x;
        pixels[at] = blended(colours[index] ?? 0, pixels[at] ?? 0);
      }
    }
  }
}
