import type { Rules } from "../../rules/rules.ts";
import type { Exit, Room } from "../schema.ts";
import { writtenExits } from "../written-exits.ts";
import type { Thing } from "./things.ts";
import type { World } from "./world.ts";

/** An exit as it stands now. */
export interface Way {
  readonly direction: string;
  /** The alternative that applies. */
  readonly exit: Exit;
  readonly passable: boolean;
  /** Where it leads, or would if it were not blocked. */
  readonly to: string | undefined;
  /** False for a direction that only ever has an excuse. */
  readonly listed: boolean;
}

/** The door in the way, unless it has been taken off stage. */
export function doorOf(world: World, { exit }: Way): Thing | undefined {
  const door = world.things.get(exit.door ?? "");
  return door && world.placesOf(door).length > 0 ? door : undefined;
}

/** The rooms' exits, by direction. */
export class Exits {
  private readonly byRoom = new Map<Room, Map<string, readonly Exit[]>>();

  /** `directionOf` turns an author's `N` or `north-east` into the direction's id. */
  constructor(
    private readonly rules: Rules,
    private readonly directionOf: (word: string) => string,
  ) {}

  /** Every alternative of every exit, whatever its conditions. */
  written(room: Room): ReadonlyMap<string, readonly Exit[]> {
    let exits = this.byRoom.get(room);
    if (!exits) {
      exits = writtenExits(room, this.directionOf);
      this.byRoom.set(room, exits);
    }
    return exits;
  }

  /** Undefined if there is no such exit, or it is hidden. */
  way(room: Room, direction: string): Way | undefined {
    return this.wayAmong(direction, this.written(room).get(direction) ?? []);
  }

  private wayAmong(
    direction: string,
    alternatives: readonly Exit[],
  ): Way | undefined {
    const holding = alternatives.find((one) => this.rules.holds(one.when));
    const exit =
      holding ?? alternatives.find((one) => one.blocked !== undefined);
    if (!exit) {
      return undefined;
    }
    const passable =
      holding !== undefined &&
      (exit.to !== undefined || exit.blocked === undefined);
    const leading =
      exit.to === undefined && !passable
        ? alternatives.find((one) => one.to !== undefined)
        : exit;
    return {
      direction,
      exit:
        leading === exit
          ? exit
          : { name: leading?.name, description: leading?.description, ...exit },
      passable,
      to: leading?.to,
      listed: leading?.to !== undefined || (passable && exit.do !== undefined),
    };
  }

  all(room: Room): Way[] {
    const ways: Way[] = [];
    this.written(room).forEach((alternatives, direction) => {
      const way = this.wayAmong(direction, alternatives);
      if (way) {
        ways.push(way);
      }
    });
    return ways;
  }

  listed(room: Room): Way[] {
    return this.all(room).filter((way) => way.listed);
  }
}
