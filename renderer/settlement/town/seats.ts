import type { Setting } from "../../../engine/game/views.ts";

/** What a seat is to the player. */
export type Stance = "own" | "ally" | "enemy";

export function stanceOf(
  { seat, teams }: Pick<Setting, "seat" | "teams">,
  other: number,
): Stance {
  if (other === seat) {
    return "own";
  }
  return teams[other] === teams[seat] ? "ally" : "enemy";
}

/** They differ in lightness as well as hue, and none is the green of grass. */
export const seatColours = [
  "#2f7df0",
  "#e23b32",
  "#f5c518",
  "#9b4fe0",
  "#17c3c9",
  "#f5821f",
  "#f58fc2",
  "#eeeeee",
] as const;

export function seatColour(seat: number): string {
  return seatColours[seat] ?? seatColours[0];
}

/** The red, green and blue of a colour written as #rrggbb. */
export function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}
