import type { QuestEntry } from "../../quests/view.ts";
import { QuestViewer } from "../../quests/viewer.ts";
import { Outlook, type RecentAttack } from "../../settlement/agents/outlook.ts";
import type { Area } from "../../settlement/geometry.ts";
import type { KindList } from "../../settlement/kinds.ts";
import { depositFields, terrainFields } from "../../settlement/records.ts";
import { LandViewer } from "../../settlement/sight/land-viewer.ts";
import type { Legend } from "../../settlement/view.ts";
import { legendOf } from "../../settlement/viewer.ts";
import type { Contest } from "../contest/contest.ts";
import { buildingsFor, unitsFor } from "./bot-forces.ts";

/** Something on the map, with the id of its kind. */
interface Placed {
  readonly x: number;
  readonly y: number;
  readonly kind: string | null;
}

interface Start {
  readonly type: "start";
  readonly seat: number;
  readonly teams: readonly number[];
  readonly names: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly legend: Legend;
}

interface View {
  readonly type: "view";
  readonly tick: number;
  readonly stock: Readonly<Record<string, number>>;
  readonly capacity: number;
  readonly population: number;
  readonly housing: number;
  readonly technologies: readonly string[];
  readonly units: readonly Placed[];
  readonly buildings: readonly Placed[];
  readonly terrain: readonly Placed[];
  readonly deposits: readonly Placed[];
  readonly territory: readonly string[] | undefined;
  readonly attacks: readonly RecentAttack[];
  readonly out: readonly number[];
  readonly quests: readonly QuestEntry[];
  readonly choices: readonly string[];
}

/** What only a bot is sent; see docs/protocol.md. */
export type BotNotice =
  | Start
  | View
  | {
      readonly type: "result";
      readonly id: number | undefined;
      readonly ok: boolean;
      readonly code?: string;
      readonly reason?: string;
    };

function named<Thing extends { kind: number }>(
  list: KindList<unknown>,
  things: readonly Thing[],
): (Omit<Thing, "kind"> & { kind: string | null })[] {
  return things.map((thing) => ({
    ...thing,
    kind: list.ids[thing.kind] ?? null,
  }));
}

/** One seat's outlook as JSON. It holds nothing that a player in that seat could not know. */
export class BotViewer {
  private readonly outlook: Outlook;
  private readonly land: LandViewer;
  private readonly quests: QuestViewer;
  private isFirst = true;

  constructor(
    private readonly contest: Contest,
    private readonly seat: number,
  ) {
    this.outlook = new Outlook(contest.settlement, seat, 0);
    this.land = new LandViewer(contest.settlement, seat);
    this.quests = new QuestViewer(contest.nearest(seat).core.log);
  }

  start(): Start {
    const { teams, kinds } = this.contest.settlement;
    const size = this.outlook.mapSize();
    return {
      type: "start",
      seat: this.seat,
      teams,
      names: this.contest.names,
      ...size,
      legend: legendOf(kinds),
    };
  }

  view(): View {
    const { outlook, seat } = this;
    const { kinds } = outlook;
    const { settlement, match } = this.contest;
    const means = outlook.means();
    const ground = this.land.view(this.isFirst);
    this.isFirst = false;
    return {
      type: "view",
      tick: outlook.tick(),
      stock: Object.fromEntries(
        kinds.resources.ids.map((id, kind) => [id, means[kind] ?? 0]),
      ),
      capacity: outlook.capacity(),
      population: outlook.population(),
      housing: settlement.buildings.estateOf(seat).housing,
      technologies: kinds.technologies.ids.filter((_, kind) =>
        settlement.knowledge.has(seat, kind),
      ),
      units: named(kinds.units, unitsFor(settlement, outlook)),
      buildings: named(kinds.buildings, buildingsFor(settlement, outlook)),
      terrain: named(kinds.terrain, this.tiles(ground.terrain, terrainFields)),
      deposits: named(
        kinds.deposits,
        this.tiles(ground.deposits, depositFields),
      ),
      territory: ground.territory ? this.rows(ground.territory) : undefined,
      attacks: outlook.recentAttacks(),
      out: [...settlement.teams.keys()].filter((one) => match.isOut(one)),
      quests: this.quests.whole().quests,
      choices: this.contest.nearest(seat).choiceTexts(),
    };
  }

  /** A digit for each tile's seat, or a dot. */
  private rows(owners: Uint8Array): string[] {
    const { width, height } = this.outlook.mapSize();
    return Array.from({ length: height }, (_, y) =>
      Array.from(owners.subarray(y * width, (y + 1) * width), (owner) =>
        owner === 0 ? "." : owner - 1,
      ).join(""),
    );
  }

  private tiles(
    records: Int32Array,
    fields: { tile: number; kind: number; amount?: number; length: number },
  ): (Pick<Area, "x" | "y"> & { kind: number; amount?: number })[] {
    const { land } = this.contest.settlement;
    return Array.from(
      { length: records.length / fields.length },
      (_, index) => {
        const field = (at: number): number =>
          records[index * fields.length + at] ?? 0;
        return {
          x: land.xOf(field(fields.tile)),
          y: land.yOf(field(fields.tile)),
          kind: field(fields.kind),
          amount: fields.amount && field(fields.amount),
        };
      },
    );
  }
}
