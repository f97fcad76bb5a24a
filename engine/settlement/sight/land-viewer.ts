import { phases } from "../buildings.ts";
import { none } from "../columns.ts";
import { terrainFields } from "../records.ts";
import type { Settlement } from "../settlement.ts";
import type { TileMapView } from "../view.ts";
import { enemyBuildings, knownAmount, knownDeposit } from "./known.ts";

/** The fog is a whole map, so it is not sent with every tick. */
const ticksBetweenFogs = 4;

type LandView = Pick<TileMapView, "terrain" | "deposits" | "territory" | "fog">;

/** The ground as one seat knows it, and what of that has been sent. */
export class LandViewer {
  /** By tile. */
  private readonly sentAmounts = new Map<number, number>();
  /** The deposits that the seat remembers wrongly, until the fog lifts from them. */
  private readonly stale = new Set<number>();
  private readonly changedDeposits = new Set<number>();
  private sentFog = { version: none, tick: none };
  private sentDiscoveries = 0;
  private lastTick = none;
  private sentTerritory: Uint8Array | undefined;
  private sentClaims: { owners?: Uint8Array; claimants?: string } = {};

  constructor(
    private readonly settlement: Settlement,
    private readonly seat: number,
  ) {
    settlement.land.changedDeposits.set(seat, this.changedDeposits);
  }

  view(whole: boolean): LandView {
    const { sight, tick } = this.settlement;
    const { fog } = sight.of(this.seat);
    if (whole) {
      this.sentAmounts.clear();
      this.sentClaims = {};
      this.sentTerritory = undefined;
      this.stale.clear();
    }
    const isDue =
      tick === this.lastTick || tick >= this.sentFog.tick + ticksBetweenFogs;
    const sendsFog = whole || (isDue && fog.version !== this.sentFog.version);
    this.lastTick = tick;
    if (sendsFog) {
      this.sentFog = { version: fog.version, tick };
    }
    const explored = sendsFog ? this.newlyExplored(whole) : [];
    return {
      terrain: this.terrain(explored),
      deposits: this.deposits(explored, sendsFog),
      territory: this.territory(),
      fog: sendsFog ? fog.states.slice() : null,
    };
  }

  private newlyExplored(whole: boolean): number[] {
    const { fog } = this.settlement.sight.of(this.seat);
    const tiles = whole
      ? fog.explored()
      : fog.discoveries.slice(this.sentDiscoveries);
    this.sentDiscoveries = fog.discoveries.length;
    return tiles;
  }

  private terrain(tiles: readonly number[]): Int32Array {
    const { land } = this.settlement;
    const records = new Int32Array(tiles.length * terrainFields.length);
    tiles.forEach((tile, index) => {
      const at = index * terrainFields.length;
      records[at + terrainFields.tile] = tile;
      records[at + terrainFields.kind] = land.terrain[tile] ?? 0;
    });
    return records;
  }

  private deposits(
    explored: readonly number[],
    hasFogMoved: boolean,
  ): Int32Array {
    const { settlement, seat, stale, sentAmounts, changedDeposits } = this;
    const { fog } = settlement.sight.of(seat);
    const records: number[] = [];
    const review = (tile: number): void => {
      const amount = knownAmount(settlement, seat, tile);
      if (amount !== (sentAmounts.get(tile) ?? 0)) {
        sentAmounts.set(tile, amount);
        records.push(tile, knownDeposit(settlement, seat, tile), amount);
      }
      if (fog.isExplored(tile) && fog.staleDeposits.has(tile)) {
        stale.add(tile);
      } else {
        stale.delete(tile);
      }
    };
    for (const tiles of [explored, hasFogMoved ? stale : [], changedDeposits]) {
      tiles.forEach(review);
    }
    changedDeposits.clear();
    return Int32Array.from(records);
  }

  /** What its team claims is in sight. The rest follows from the buildings that it remembers. */
  private territory(): Uint8Array | null {
    const { settlement, seat } = this;
    const { land, buildings, kinds, territory } = settlement;
    const owners = territory.map();
    const enemies = enemyBuildings(settlement, seat).filter(
      ({ seen }) =>
        seen.phase === phases.standing &&
        kinds.buildings.at(seen.kind).radius > 0,
    );
    const claimants = enemies.map(({ building }) => building).join();
    if (
      owners === this.sentClaims.owners &&
      claimants === this.sentClaims.claimants
    ) {
      return null;
    }
    this.sentClaims = { owners, claimants };
    const known = new Uint8Array(owners.length);
    for (const { building, area, seen } of enemies.toReversed()) {
      const { radius } = kinds.buildings.at(seen.kind);
      for (const tile of land.circle(area, radius)) {
        known[tile] = buildings.columns.seat.get(building) + 1;
      }
    }
    for (const building of settlement
      .teamOf(seat)
      .flatMap((ally) => buildings.estateOf(ally).standing)) {
      const { radius } = buildings.kindOf(building);
      for (const tile of land.circle(buildings.areaOf(building), radius)) {
        known[tile] = owners[tile] ?? 0;
      }
    }
    // Even an unchanged map would tell that someone has built under the fog.
    if (this.sentTerritory?.every((owner, tile) => owner === known[tile])) {
      return null;
    }
    this.sentTerritory = known;
    return known;
  }
}
