import type { Table } from "../../rules/state.ts";
import type { Story } from "../story.ts";
import { isLit } from "../world/sight.ts";
import type { Thing } from "../world/things.ts";

function mayFollow({ follows = false }: Thing): boolean {
  return follows !== false;
}

/** Moves the people who walk routes or follow the player. */
export class Walkers {
  readonly all: readonly Thing[];
  /** Where each is on their route, which may pass a room twice. */
  private readonly legs: Table<number>;

  constructor(private readonly story: Story) {
    this.all = [...story.world.things.values()].filter(
      (thing) => thing.route !== undefined,
    );
    this.legs = story.rules.state.numbers("route");
  }

  /** The people in the player's room who would come along now. */
  followers(): Thing[] {
    const { world, rules } = this.story;
    return world
      .nearby(mayFollow)
      .filter(
        (person) =>
          rules.holds(person.follows) && world.isAt(person, world.room().id),
      );
  }

  /** One turn. Someone who is talking, following or off their route stays put. */
  walk(walkers = this.all): void {
    const { world, rules, conversation } = this.story;
    for (const person of walkers) {
      const { route = [], follows = false } = person;
      const [room = ""] = world.placesOf(person);
      const remembered = this.legs.get(person.id);
      const leg = route[remembered] === room ? remembered : route.indexOf(room);
      const busy =
        conversation.isWith(person) ||
        (world.isPlayerIn(room) && rules.holds(follows));
      if (leg >= 0 && !busy) {
        const next = (leg + 1) % route.length;
        this.legs.set(person.id, next);
        this.step(person, room, route[next] ?? room);
      }
    }
  }

  private step(person: Thing, from: string, to: string): void {
    const { world, exits, lexicon, messages, names } = this.story;
    const isSilent = from === to || this.story.rules.narrator.isMute;
    const seenLeaving =
      !isSilent && world.isPlayerIn(from) && isLit(this.story);
    world.place(person, to);
    if (isSilent) {
      return;
    }
    if (seenLeaving) {
      const way = exits.listed(world.room()).find((one) => one.to === to);
      const direction = way && lexicon.directionLabel(way.direction);
      messages.say(way ? "leavesBy" : "leaves", {
        person: names.the(person),
        direction,
      });
    } else if (world.isPlayerIn(to) && isLit(this.story)) {
      messages.say("arrives", { person: names.the(person) });
    }
  }
}
