import { limits } from "../../rules/limits.ts";
import type {
  MapPlan,
  PlannedObject,
  Tile,
} from "../../settlement/maps/plan.ts";
import type { SettlementContent } from "../../settlement/schema.ts";
import { indexIn, type Ground } from "./ground.ts";
import type { Piece } from "./pieces.ts";
import type { Report } from "./report.ts";

function refuse(piece: Piece, problem: string, report: Report): void {
  report.error(
    piece.spot,
    `The ${piece.type} at ${piece.x}, ${piece.y} ${problem}.`,
  );
}

/** The positions in the ground's arrays that a piece covers. */
function tilesUnder(piece: Piece, ground: Ground, report: Report): number[] {
  const { x, y, width, height } = piece;
  if (
    indexIn(ground, x, y) < 0 ||
    indexIn(ground, x + width - 1, y + height - 1) < 0
  ) {
    const verb = width * height > 1 ? "reaches" : "is";
    refuse(piece, `${verb} outside the map`, report);
    return [];
  }
  return Array.from({ length: width * height }, (_, index) =>
    indexIn(ground, x + (index % width), y + Math.floor(index / width)),
  );
}

/** Puts the deposits on the ground, and checks that everything else has room. */
function place(
  pieces: readonly Piece[],
  ground: Ground,
  content: SettlementContent,
  report: Report,
): void {
  const built = new Map<number, Piece>();
  const obstacle = ({ kind }: Piece, tile: number): string | undefined => {
    const terrain = content.terrain[ground.terrain[tile] ?? -1];
    if (terrain?.blocked || (terrain?.unbuildable && kind === "building")) {
      return `cannot stand on ${terrain.id}`;
    }
    const deposit = content.deposits[(ground.deposits[tile] ?? 0) - 1];
    const other =
      deposit?.id ?? (kind === "start" ? undefined : built.get(tile)?.type);
    return other === undefined ? undefined : `overlaps the ${other} there`;
  };
  for (const kind of ["deposit", "building", "unit", "start"]) {
    for (const piece of pieces.filter((one) => one.kind === kind)) {
      for (const tile of tilesUnder(piece, ground, report)) {
        const problem = kind === "deposit" ? undefined : obstacle(piece, tile);
        if (problem !== undefined) {
          refuse(piece, problem, report);
          break;
        }
        if (kind === "deposit") {
          ground.deposits[tile] = piece.index + 1;
        } else if (kind === "building") {
          built.set(tile, piece);
        }
      }
    }
  }
}

/** The starts by seat. Those that name none take the free seats in the order of the file. */
function seatStarts(starts: readonly Piece[], report: Report): Piece[] {
  const seated = new Map<number, Piece>();
  for (const start of starts) {
    if (start.seat !== undefined && seated.has(start.seat)) {
      refuse(start, `is the second for seat ${start.seat}`, report);
    } else if (start.seat !== undefined) {
      seated.set(start.seat, start);
    }
  }
  const waiting = starts.filter(({ seat }) => seat === undefined);
  const inOrder: Piece[] = [];
  for (let seat = 1; seat <= limits.seats; seat++) {
    const start = seated.get(seat) ?? waiting.shift();
    if (start === undefined) {
      continue;
    }
    if (inOrder.length < seat - 1) {
      refuse(
        start,
        `is for seat ${seat}, but seat ${inOrder.length + 1} has none`,
        report,
      );
      break;
    }
    inOrder.push(start);
  }
  for (const extra of waiting.slice(0, 1)) {
    refuse(extra, `is past the limit of ${limits.seats} seats`, report);
  }
  return inOrder;
}

/** Sets the pieces on the ground. */
export function settle(
  pieces: readonly Piece[],
  ground: Ground,
  content: SettlementContent,
  report: Report,
): MapPlan {
  place(pieces, ground, content, report);
  const tileOf = ({ x, y }: Tile): Tile => ({
    // Rounding can give -0, which JSON would not bring back.
    x: (x - ground.x) | 0,
    y: (y - ground.y) | 0,
  });
  const starts = seatStarts(
    pieces.filter(({ kind }) => kind === "start"),
    report,
  );
  const hasRivals =
    starts.length > 1 || pieces.some(({ seat = 1 }) => seat > 1);
  const objects = pieces.flatMap((piece): PlannedObject[] => {
    const { kind, type, seat, quarters, health } = piece;
    if (kind !== "building" && kind !== "unit") {
      return [];
    }
    if (seat === undefined && hasRivals) {
      refuse(
        piece,
        'needs a "seat" property, on it or its layer, to say whose it is',
        report,
      );
    }
    return [
      {
        kind,
        type,
        seat: (seat ?? 1) - 1,
        ...tileOf(piece),
        ...(quarters > 0 && { rotation: quarters }),
        ...(health !== undefined && { health }),
      },
    ];
  });
  const { width, height, terrain, deposits } = ground;
  return {
    width,
    height,
    terrain,
    deposits,
    starts: starts.map(tileOf),
    objects,
  };
}
