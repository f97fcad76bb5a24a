import { limits } from "../../rules/limits.ts";
import { Shelves } from "../columns.ts";

/** What a market's carts take to another, and what they bring back. */
export interface Route {
  readonly sells: number;
  readonly buys: number;
  /** The other market, or `none` while trade is stopped. */
  readonly partner: number;
}

/** The saved state of trade. The goods themselves are in the carts' hands. */
export class Commerce {
  /** By market. */
  readonly routes = new Map<number, Route>();
  /** By cart, the market that it last loaded at. */
  readonly homes = new Map<number, number>();
  /** By seat and partner, the worth of what they have traded toward that seat's next lesson. */
  readonly goodwill = new Shelves(limits.seats);
}
