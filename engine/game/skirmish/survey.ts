import { Check } from "typebox/schema";
import type { Pack, PackScenario } from "../../pack/schema.ts";
import { limits } from "../../rules/limits.ts";
import { refuse, type Refusal, type Result } from "../../rules/result.ts";
import { found, startOf } from "../../settlement/founding.ts";
import { Kinds } from "../../settlement/kinds.ts";
import type { MapPlan, Tile } from "../../settlement/maps/plan.ts";
import { atOnce, type Stages } from "../../settlement/maps/stages.ts";
import type { Setup } from "../game.ts";
import { arranged, planning, planOf } from "./arrangement.ts";
import { fewestSeats } from "../../settlement/records.ts";
import { Skirmish } from "./skirmish.ts";

/** The side of the square that a start needs on a generated map, in tiles. */
const homestead = 32;

/** A skirmish's map, seen from above with no fog. */
export interface Survey {
  readonly width: number;
  readonly height: number;
  readonly colours: readonly string[];
  /** For each tile, row by row, a position in `colours`. */
  readonly tiles: Uint16Array;
  readonly starts: readonly Tile[];
}

function roomOn(
  { width, height }: { width: number; height: number },
  least = 0,
): number {
  const squares =
    Math.floor(width / homestead) * Math.floor(height / homestead);
  return Math.max(least, squares);
}

function startsOn({ starts, objects }: MapPlan): number {
  let count = 0;
  while (starts[count] ?? objects.find(({ seat }) => seat === count)) {
    count++;
  }
  return count;
}

function refusalOfStrengths(pack: Pack, { seats }: Skirmish): Refusal | null {
  const known = pack.strategies.map(({ id }) => id);
  for (const [seat, { strategy }] of seats.entries()) {
    if (strategy !== undefined && !known.includes(strategy)) {
      return refuse(
        "noStrategy",
        `Seat ${seat + 1} asks for the strength “${strategy}”, which this game does not have.`,
      );
    }
  }
  return null;
}

function refusalOfTeams({ seats }: Skirmish): Refusal | null {
  const team = seats[0]?.team;
  return team !== undefined && seats.every((seat) => seat.team === team)
    ? refuse(
        "noRival",
        `Every seat is in team ${team}, so there is nobody to play against. Move one to another team.`,
      )
    : null;
}

function refusalOfRoom(
  pack: Pack,
  scenario: PackScenario,
  { size, seats }: Skirmish,
): Refusal | null {
  const { generate } = scenario.map;
  const asked = seats.length;
  if (!generate) {
    const starts = startsOn(planOf(pack, scenario, 0));
    return asked > starts
      ? refuse(
          "noRoom",
          `“${scenario.title}” has starts for ${starts} seats, not ${asked}. Remove a seat, or choose another map.`,
        )
      : null;
  }
  const { width, height } =
    size === undefined ? generate : { width: size, height: size };
  // The author's own seats fit the author's own size.
  const room = roomOn(
    { width, height },
    size === undefined ? scenario.seats.length : 0,
  );
  const needed = homestead * Math.ceil(Math.sqrt(asked));
  return asked > room
    ? refuse(
        "noRoom",
        `A map of ${width} × ${height} has room for ${room} of these ${asked} seats. Remove a seat, or choose a size of ${needed} or more.`,
      )
    : null;
}

/** Its scenario, or the faults that show without a map being made. */
export function judgeSkirmish(
  pack: Pack,
  skirmish: Skirmish,
): Result<PackScenario> {
  const written = pack.scenarios.find(({ id }) => id === skirmish.scenario);
  if (!written?.skirmish) {
    return refuse(
      "noScenario",
      `“${pack.game.title}” has no skirmish map “${skirmish.scenario}”.`,
    );
  }
  return (
    refusalOfStrengths(pack, skirmish) ??
    refusalOfRoom(pack, written, skirmish) ??
    refusalOfTeams(skirmish) ?? { ok: true, value: written }
  );
}

/** The colours of deposits come after those of so many terrains. */
function coloursOf(
  { terrain, deposits }: MapPlan,
  terrains: number,
): Uint16Array {
  const tiles = new Uint16Array(terrain);
  for (let tile = 0; tile < tiles.length; tile++) {
    const deposit = deposits[tile] ?? 0;
    if (deposit !== 0) {
      tiles[tile] = terrains + deposit - 1;
    }
  }
  return tiles;
}

/** A skirmish is surveyed for its preview, and again when it is begun. */
const lastTried = new WeakMap<
  Pack,
  { plan: MapPlan; seats: string; misfits: string[] }
>();

/** The starting buildings for which there is no room. */
function misfitsOn(
  plan: MapPlan,
  pack: Pack,
  scenario: PackScenario,
): string[] {
  const seats = JSON.stringify(scenario.seats);
  const last = lastTried.get(pack);
  if (last?.plan === plan && last.seats === seats) {
    return last.misfits;
  }
  const misfits: string[] = [];
  found(new Kinds(pack), plan, scenario.seats, (type, { x, y }) => {
    const name = pack.buildings.find(({ id }) => id === type)?.name ?? type;
    misfits.push(`“${name}” at ${x}, ${y}`);
  });
  lastTried.set(pack, { plan, seats, misfits });
  return misfits;
}

/** Lays the skirmish out as `Game` would, or says why it cannot be played. `seed` is the game's. */
export function survey(...asked: Parameters<typeof surveying>): Result<Survey> {
  return atOnce(surveying(...asked));
}

export function* surveying(
  pack: Pack,
  skirmish: Skirmish,
  seed = 0,
): Stages<Result<Survey>> {
  if (!Check(Skirmish, skirmish)) {
    return refuse(
      "malformed",
      `A skirmish needs ${fewestSeats} to ${limits.seats} seats, and a seed, size and teams that are whole numbers within their bounds.`,
    );
  }
  const written = judgeSkirmish(pack, skirmish);
  if (!written.ok) {
    return written;
  }
  const scenario = arranged(pack, written.value, skirmish);
  const plan = yield* planning(pack, scenario, seed);
  yield;
  const misfits = misfitsOn(plan, pack, scenario);
  if (misfits.length > 0) {
    return refuse(
      "noRoom",
      `This map has no room for the ${misfits[0]}. Remove a seat, or choose another map.`,
    );
  }
  const value = {
    width: plan.width,
    height: plan.height,
    colours: [...pack.terrain, ...pack.deposits].map(({ colour }) => colour),
    tiles: coloursOf(plan, pack.terrain.length),
    starts: scenario.seats.map((_, seat) => {
      const { x, y } = startOf(plan, seat);
      return { x, y };
    }),
  };
  return { ok: true, value };
}

/** Makes the map that a new game will begin on, so that it is at hand. What cannot be played is refused later. */
export function* layingOut(
  pack: Pack,
  { scenario, skirmish, seed }: Pick<Setup, "scenario" | "skirmish" | "seed">,
): Stages<void> {
  const written = pack.scenarios.find(({ id }) => id === scenario);
  if (skirmish) {
    yield* surveying(pack, skirmish, seed);
  } else if (written) {
    yield* planning(pack, written, seed);
  }
}
