import { Outlook } from "../settlement/agents/outlook.ts";
import { markSite, raise } from "../settlement/economy/construction.ts";
import type { Order } from "../settlement/order.ts";
import { obey } from "../settlement/orders.ts";
import { addUnit } from "../settlement/people.ts";
import type { Settlement } from "../settlement/settlement.ts";
import type { Game } from "./game.ts";
import { TestTown, townPack, type TownSetup } from "./test-town.ts";

export const armsFiles = {
  "settlement/units.yaml": `
- { id: worker, name: Worker, health: 20, speed: 3, carries: 5, cost: { wood: 2 }, behaviour: worker }
- { id: guard, name: Guard, health: 40, speed: 2.5, armour: 1, attack: { damage: 6, against: { horse: 10 }, againstBuildings: 10 } }
- { id: bow, name: Bow, health: 20, speed: 2.5, sight: 7, attack: { damage: 4, range: 5 } }
- { id: horse, name: Horse, health: 60, speed: 5, attack: { damage: 5 } }`,
  "settlement/buildings.yaml": `
- { id: hall, name: Hall, width: 2, height: 2, vital: true, radius: 6, stores: 100, housing: 8, trains: worker }
- { id: cutter, name: Cutter, width: 2, height: 2, cost: { wood: 10 }, gathers: tree, range: 30 }
- { id: tower, name: Tower, radius: 3, health: 300, attack: { damage: 8, range: 5 } }
- { id: wall, name: Wall, health: 60, sight: 1 }
- { id: gate, name: Gate, health: 60, sight: 1, gate: true }`,
};

/** 60 by 13 tiles, with starts at 4, 6 and 55, 6 and 4, 11, and trees at 28 to 29, 0. */
const field = Array.from({ length: 13 }, (_, y) =>
  y === 6
    ? `....1${".".repeat(50)}2....`
    : y === 11
      ? `....3${".".repeat(55)}`
      : `${".".repeat(28)}${y === 0 ? "TT" : ".."}${".".repeat(30)}`,
).join("\n");

const camp = "{ buildings: hall, stock: { wood: 30 }, strategy: none }";

/** The running state, not a copy. */
export function settlementOf(game: Game): Settlement {
  if (!game.contest) {
    throw new Error("No scenario is being played.");
  }
  return game.contest.settlement;
}

/** Two halls, numbers 0 and 1, far apart. A test puts down the rest, and gives orders for any seat. */
export class TestBattle extends TestTown {
  constructor(setup: TownSetup) {
    super(
      townPack({
        rows: field,
        seat: `${camp}, ${camp}`,
        ...setup,
        files: { ...armsFiles, ...setup.files },
      }),
    );
  }

  get settlement(): Settlement {
    return settlementOf(this.game);
  }

  put(seat: number, kind: string, x: number, y: number): number {
    const { kinds, land } = this.settlement;
    return addUnit(
      this.settlement,
      seat,
      kinds.units.positionOf(kind),
      land.tileAt(x, y),
    );
  }

  erect(seat: number, type: string, x: number, y: number): number {
    const kind = this.settlement.kinds.buildings.positionOf(type);
    const id = markSite(this.settlement, seat, { kind, x, y, rotation: 0 });
    raise(this.settlement, id);
    return id;
  }

  /** Returns the code of the refusal. */
  command(seat: number, order: Order): string | undefined {
    return obey(this.settlement, seat, order)?.code;
  }

  outlook(seat: number): Outlook {
    return new Outlook(this.settlement, seat, 1);
  }

  health(unit: number): number {
    return this.settlement.units.columns.health.get(unit);
  }

  place(unit: number): [x: number, y: number] {
    const { land, units } = this.settlement;
    const tile = units.columns.tile.get(unit);
    return [land.xOf(tile), land.yOf(tile)];
  }
}
