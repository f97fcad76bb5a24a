import type { Paragraph } from "../../engine/game/views.ts";

export function textOf({ spans }: Paragraph): string {
  return spans.map(({ text }) => text).join("");
}
