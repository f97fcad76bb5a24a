import { player } from "../../story/schema.ts";
import type { Story } from "../../story/story.ts";
import type { Thing } from "../../story/world/things.ts";
import {
  findVariable,
  valueIn,
  type Model,
  type State,
} from "../model/model.ts";

/** Reads where things are from the solver's states. `story` stands where the model begins, for what never moves. */
export class Whereabouts {
  constructor(
    private readonly model: Model,
    readonly story: Story,
  ) {}

  /** The things that it is in, from the inside out, and the room that these are in, if any. */
  of(
    state: State,
    thing: Thing,
  ): { holders: Thing[]; room: string | undefined } {
    const { world } = this.story;
    const holders: Thing[] = [];
    for (let inner = thing; ;) {
      const value = valueIn(
        this.model,
        state,
        findVariable(this.model, "place", inner.id),
      );
      const place =
        typeof value === "string" && value !== "*"
          ? value
          : (world.placesOf(inner)[0] ?? "");
      const holder = world.things.get(place);
      if (!holder || holders.includes(holder)) {
        return { holders, room: world.rooms.has(place) ? place : undefined };
      }
      holders.push((inner = holder));
    }
  }

  roomOfPlayer(state: State): string {
    const { world } = this.story;
    return this.of(state, world.thing(player)).room ?? world.room().id;
  }

  nameOfRoom(id: string): string {
    return this.story.names.bare(this.story.world.room(id));
  }
}
