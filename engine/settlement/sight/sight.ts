import type { Land } from "../land.ts";
import { Fog, type Eye } from "./fog.ts";

/** A building of another team, as it was last seen. Its owner and its place never change. */
export interface Sighting {
  readonly kind: number;
  readonly phase: number;
  readonly health: number;
  /** Of a site, as percentages. */
  readonly supplied: number;
  readonly built: number;
}

/** What one team knows. */
export interface TeamSight {
  readonly fog: Fog;
  /** By building. */
  readonly sightings: Map<number, Sighting>;
}

/** What every team knows. The eyes follow from where things are, and are not saved. */
export class Sight {
  readonly unitEyes: Eye[] = [];
  readonly buildingEyes: Eye[] = [];
  /** By team. */
  readonly teams = new Map<number, TeamSight>();
  private readonly bySeat: readonly TeamSight[];

  constructor({ width, height }: Land, teams: readonly number[]) {
    this.bySeat = teams.map((team) => {
      const known = this.teams.get(team) ?? {
        fog: new Fog(width, height),
        sightings: new Map<number, Sighting>(),
      };
      this.teams.set(team, known);
      return known;
    });
  }

  of(seat: number): TeamSight {
    const known = this.bySeat[seat];
    if (!known) {
      throw new Error(`There is no seat number ${seat}.`);
    }
    return known;
  }
}
