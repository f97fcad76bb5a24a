import type { Paragraph } from "../../engine/game/views.ts";

export function textOf({ spans }: Paragraph): string {
  return spans.reduce((whole, { text }) => whole + text, "");
}
