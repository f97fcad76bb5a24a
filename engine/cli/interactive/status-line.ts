import type { HudView } from "../../game/views.ts";
import { inertLine } from "../inert.ts";
import type { Typesetter } from "../typesetter.ts";

/** The facts of the window's status bar. */
export function statusLine(hud: HudView, typesetter: Typesetter): string {
  const { level, objective } = hud;
  const when = hud.settlement
    ? `Minute ${Math.floor(hud.settlement.seconds / 60)}`
    : `Turn ${hud.turn}`;
  const facts = [hud.scene.place, when];
  if (level) {
    const goal = level.next === null ? "" : `/${level.next}`;
    facts.push(`Level ${level.number} ${level.title} (${level.xp}${goal} XP)`);
  }
  facts.push(...hud.counters.map(({ label, value }) => `${label} ${value}`));
  const line = (text: string, lead: string): string =>
    typesetter.ink.dim(typesetter.wrap(inertLine(text), lead));
  const standing = facts.join(" · ");
  if (objective === null) {
    return line(standing, "── ");
  }
  const together = line(`${standing} ▸ ${objective}`, "── ");
  return together.includes("\n")
    ? `${line(standing, "── ")}\n${line(objective, "   ▸ ")}`
    : together;
}
