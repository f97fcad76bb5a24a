import { ticksPerSecond } from "../settlement/records.ts";
import { Restorer } from "../settlement/restorer.ts";
import { packFrom, TestGame, type Files } from "./test-game.ts";
import type { Pack } from "../pack/schema.ts";
import type { Order } from "../settlement/order.ts";
import { checkSave } from "../settlement/save.ts";
import { Kinds } from "../settlement/kinds.ts";
import type { Settlement } from "../settlement/settlement.ts";

const kinds = {
  "game.yaml": "id: town\ntitle: Town",
  "settlement/terrain.yaml":
    '[{ id: grass, name: Grass, colour: "#44aa44" }, { id: water, name: Water, colour: "#4444aa", blocked: true }]',
  "settlement/resources.yaml":
    "[{ id: wood, name: Wood }, { id: stone, name: Stone }, { id: plank, name: Plank }]",
  "settlement/deposits.yaml": `
- { id: tree, name: Tree, colour: "#115511", resource: wood, amount: 20, time: 0.2 }
- { id: rock, name: Rock, colour: "#777777", resource: stone, amount: 500, time: 0.2, needsBuilding: true }`,
  "settlement/units.yaml": `
- { id: worker, name: Worker, speed: 6, carries: 5, cost: { wood: 2 }, trainTime: 1, behaviour: worker }
- { id: guard, name: Guard, speed: 6, cost: { wood: 1 }, trainTime: 1 }`,
  "settlement/buildings.yaml": `
- { id: hall, name: Hall, width: 2, height: 2, cost: { stone: 50 }, vital: true, radius: 14, stores: 100, housing: 8, trains: [worker, guard] }
- { id: house, name: House, width: 2, cost: { wood: 10 }, buildTime: 2, housing: 4 }
- { id: shed, name: Shed, cost: { wood: 5 }, buildTime: 1, stores: 20 }
- { id: cutter, name: Cutter, cost: { wood: 10 }, buildTime: 2, gathers: tree, workers: 2 }
- { id: quarry, name: Quarry, cost: { wood: 10 }, buildTime: 2, gathers: rock }
- { id: mill, name: Mill, cost: { wood: 5, stone: 5 }, buildTime: 2, requires: cutter, recipe: { inputs: { wood: 2 }, outputs: { plank: 1 }, time: 1 } }
- { id: tower, name: Tower, cost: { wood: 5 }, buildTime: 1, radius: 6 }
- { id: wall, name: Wall, buildTime: 1 }`,
};

/** The hall covers the tiles from 9, 5 to 10, 6. */
export const meadow = `
  ..............................
  .TTT..........................
  .TTT..........................
  .TT...........................
  ..............................
  ..............................
  ..........1...................
  ..............................
  ..............................
  ..RR..........................
  ..RR................~~~~......
  ....................~..~......
  ....................~~~~......`;

export interface TownSetup {
  /** The text of behaviours.yaml. */
  readonly behaviours: string;
  readonly rows?: string;
  /** The first seat, as YAML. */
  readonly seat?: string;
  /** Further keys of the scenario. */
  readonly scenario?: string;
  readonly files?: Files;
}

export function townFiles({
  behaviours,
  rows = meadow,
  seat = "{ buildings: hall, units: { worker: 4 }, stock: { wood: 40 } }",
  scenario = "",
  files,
}: TownSetup): Files {
  const map = `{ rows: ${JSON.stringify(rows)}, legend: { ".": grass, "~": water, T: tree, R: rock } }`;
  return {
    ...kinds,
    "settlement/behaviours.yaml": behaviours,
    "settlement/scenarios.yaml": `id: one\ntitle: One\nmap: ${map}\nseats: [${seat}]\n${scenario}`,
    ...files,
  };
}

export function townPack(setup: TownSetup): Pack {
  return packFrom(townFiles(setup));
}

/** A settlement played through `Game`, as a front end would. */
export class TestTown extends TestGame {
  /** Returns the refusal, or "". */
  order(order: Order): string {
    return this.submit({ type: "order", order });
  }

  build(kind: string, x: number, y: number, rotation = 0): string {
    return this.order({ type: "build", kind, x, y, rotation });
  }

  pass(seconds: number): void {
    this.game.tick(Math.round(seconds * ticksPerSecond));
  }

  status(
    selection: { building: number } | { units: number[] },
  ): string | undefined {
    return this.game.inspect(selection)?.status;
  }

  /** A copy of the state, made through a save. */
  state(): Settlement {
    return new Restorer(
      new Kinds(this.pack),
      checkSave(this.game.snapshot().settlement),
    ).restore();
  }
}
