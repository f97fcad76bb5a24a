import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { MapRoom, RoomMapView } from "../../game/views.ts";
import { inertLine } from "../inert.ts";
import type { Ink, Typesetter } from "../typesetter.ts";
import { FloorPlan } from "./floor-plan.ts";
import { areaAround, passageWidth, type MapArea } from "./map-area.ts";

const longestName = 26;
const widthWithoutTerminal = 120;
const mostListed = 20;

function nameOf(room: MapRoom, current: MapRoom): string {
  const [first = "", more] = wrapAnsi(inertLine(room.name), longestName, {
    hard: true,
    wordWrap: false,
  }).split("\n");
  return `${room === current ? "@ " : ""}${first}${more ? "…" : ""}`;
}

function centred(text: string, width: number, filler = " "): string {
  const spare = Math.max(0, width - stringWidth(text));
  const before = Math.floor(spare / 2);
  return filler.repeat(before) + text + filler.repeat(spare - before);
}

function drawRows(
  plan: FloorPlan,
  { columns, top, bottom }: MapArea,
  current: MapRoom,
  ink: Ink,
): string {
  const cell = (x: number, y: number, width: number): string => {
    const mark = plan.at(x, y) ?? " ";
    if (typeof mark === "string") {
      return centred(mark, width, "─┼←→".includes(mark) ? "─" : " ");
    }
    const box = `[${centred(nameOf(mark, current), width - 2)}]`;
    return mark === current ? ink.bold(ink.yellow(box)) : box;
  };
  const [west = 0] = columns.keys();
  const rows = [];
  for (let y = top * 2 - 1; y <= bottom * 2 + 1; y++) {
    let row = cell(west * 2 - 1, y, passageWidth);
    for (const [x, width] of columns) {
      row += cell(x * 2, y, width) + cell(x * 2 + 1, y, passageWidth);
    }
    rows.push(row.trimEnd());
  }
  return rows.join("\n").replace(/^\n+|\n+$/g, "");
}

function shortened(list: readonly string[]): string[] {
  const more = list.length - mostListed;
  return more > 0
    ? [...list.slice(0, mostListed), `and ${more} more`]
    : [...list];
}

/** The floor around the player. Exits that a line cannot show, and rooms that do not fit, are listed under it. */
export function textMap(map: RoomMapView, typesetter: Typesetter): string {
  const byId = new Map(map.rooms.map((room) => [room.id, room]));
  const current = byId.get(map.current);
  if (!current) {
    return "You cannot tell where you are.";
  }
  const floor = map.rooms.filter((room) => room.floor === current.floor);
  const area = areaAround(
    current,
    floor,
    (room) => stringWidth(nameOf(room, current)) + 2,
    typesetter.columns ?? widthWithoutTerminal,
  );

  const plan = new FloorPlan(floor);
  const exits = [...new Set([current, ...area.rooms])].flatMap((room) =>
    room.exits.map((exit) => ({
      room,
      exit,
      target: exit.to === null ? undefined : byId.get(exit.to),
    })),
  );
  // Known passages go first, so that none is drawn over a question mark.
  const undrawn = new Set(
    exits
      .toSorted((one, other) => Number(!one.target) - Number(!other.target))
      .filter(({ room, exit, target }) => !plan.draw(room, exit, target)),
  );
  const notes = shortened(
    exits
      .filter((way) => undrawn.has(way))
      .map(
        ({ room, exit, target }) =>
          `${room.name}: ${exit.direction} to ${target?.name ?? "?"}`,
      ),
  );
  const shown = new Set(area.rooms);
  const elsewhere = map.rooms.filter((room) => !shown.has(room));
  if (elsewhere.length > 0) {
    const names = shortened(elsewhere.map(({ name }) => name));
    notes.push(`Also visited: ${names.join(", ")}`);
  }

  return [
    drawRows(plan, area, current, typesetter.ink),
    "",
    ...notes.map((note) => typesetter.wrap(inertLine(note), "  ")),
    typesetter.ink.dim("  @ you   ? unexplored"),
  ].join("\n");
}
