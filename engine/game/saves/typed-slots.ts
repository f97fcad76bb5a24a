import type { Result } from "../../rules/result.ts";
import type { Game } from "../game.ts";
import type { SaveStore } from "./save-store.ts";
import { labelled } from "./slot.ts";

const mostLabelsNamed = 10;

/** Prints the labels that `load` would take. */
export async function tellLabels(game: Game, store: SaveStore): Promise<void> {
  const labels = (await store.list())
    .filter(({ kind, summary }) => kind === "named" && summary)
    .map(({ label }) => `“${label}”`);
  if (labels.length > mostLabelsNamed) {
    labels.splice(mostLabelsNamed, Infinity, "…");
  }
  game.tell(labels.length > 0 ? "saveLabels" : "noSaves", {
    labels: labels.join(", "),
  });
}

/** Carries out `load LABEL`, and tells the game in which it was typed if that fails. */
export async function loadByLabel(
  game: Game,
  store: SaveStore,
  label: string,
  load: (slot: string) => Promise<Result>,
): Promise<void> {
  const cards = await store.list();
  const [card] = labelled(cards, label);
  if (!card) {
    game.tell("noSuchSave", { label });
    if (cards.some(({ summary }) => !summary)) {
      game.tell("unreadableSaves", {}, "warning");
    }
    await tellLabels(game, store);
    return;
  }
  const loaded = await load(card.id);
  if (!loaded.ok) {
    game.tell("loadFailed", { label, reason: loaded.reason }, "warning");
  }
}
