import { destinationOf, placeName, stateNote } from "./describe.ts";
import type { Story } from "./story.ts";
import type { SceneView, ThingView } from "./view.ts";
import { inScope, isLit } from "./world/sight.ts";
import type { Thing } from "./world/things.ts";

function viewOf(story: Story, thing: Thing): ThingView {
  const holder = story.world.holderOf(thing.id);
  const where =
    holder && holder.kind !== "player" ? story.names.within(holder) : null;
  return {
    id: thing.id,
    name: story.names.bare(thing),
    note: stateNote(story, thing) ?? where,
  };
}

export function viewScene(story: Story): SceneView {
  const { world, lexicon } = story;
  const room = world.room();
  const dark = !isLit(story);
  const inventory: ThingView[] = [];
  const nearby: ThingView[] = [];
  const scenery: ThingView[] = [];
  // What people carry can be named, but is not shown until they are examined.
  const shown = inScope(story).filter(
    (thing) => world.holderOf(thing.id)?.kind !== "person",
  );
  for (const thing of shown) {
    const around = thing.scenery ? scenery : nearby;
    (world.isCarried(thing) ? inventory : around).push(viewOf(story, thing));
  }
  return {
    place: placeName(story),
    dark,
    picture: dark ? null : (room.picture ?? null),
    exits: story.exits.listed(room).map((way) => ({
      direction: way.direction,
      label: lexicon.directionLabel(way.direction),
      destination: destinationOf(story, way),
    })),
    inventory,
    nearby: [...nearby, ...scenery],
  };
}
