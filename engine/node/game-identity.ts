import { Type, type Static } from "typebox";
import type { Pack } from "../pack/schema.ts";
import { digest } from "./digest.ts";

/** How a folder of saves knows its game again. An id is not enough: authors copy and reuse them. */
export const GameIdentity = Type.Object({
  id: Type.String(),
  title: Type.String(),
  author: Type.String(),
  /** Where the pack was last seen. */
  folder: Type.String(),
  /** Some of its rooms, items, people and settlement content, each with a digest of its words. */
  sample: Type.Array(Type.Tuple([Type.String(), Type.String()])),
});
export type GameIdentity = Static<typeof GameIdentity>;

const sampleSize = 100;

interface Thing {
  readonly id: string;
  readonly name?: unknown;
  readonly description?: unknown;
}

function thingsOf(pack: Pack): Thing[] {
  const { resources, buildings, units } = pack;
  const scenarios = pack.scenarios.map(({ id, title, description }) => ({
    id,
    name: title,
    description,
  }));
  // A resource, a building and a room may all have one id.
  const settled = Object.entries({
    resources,
    buildings,
    units,
    scenarios,
  }).flatMap(([kind, things]) =>
    things.map((thing) => ({ ...thing, id: `${kind}/${thing.id}` })),
  );
  return [...pack.rooms, ...pack.items, ...pack.npcs, ...settled];
}

function wordsOf({ name, description }: Thing): string {
  return digest(JSON.stringify([name, description])).slice(0, 8);
}

export function identityOf(folder: string, pack: Pack): GameIdentity {
  const things = thingsOf(pack);
  const step = Math.ceil(things.length / sampleSize);
  const { id, title, author = "" } = pack.game;
  const sample = things
    .filter((_thing, index) => index % step === 0)
    .map((thing): [string, string] => [thing.id, wordsOf(thing)]);
  return { id, title, author, folder, sample };
}

export function hasSameName(known: GameIdentity, { game }: Pack): boolean {
  return known.title === game.title && known.author === (game.author ?? "");
}

/** Each sampled thing scores once for still being there and once for its words. More than half the score must remain. */
export function hasSameWorld(known: GameIdentity, pack: Pack): boolean {
  const sample = new Map(known.sample);
  let score = 0;
  for (const thing of thingsOf(pack)) {
    const words = sample.get(thing.id);
    if (words !== undefined) {
      score += words === wordsOf(thing) ? 2 : 1;
    }
  }
  return score > sample.size;
}
