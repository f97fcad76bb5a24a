import type { GameCard } from "../../electron/channels.ts";
import type { HudView } from "../../engine/game/views.ts";
import type { Preferences } from "../settings/preferences.svelte.ts";
import type { Shell } from "../shell/shell.svelte.ts";
import type { Playthrough } from "./playthrough.svelte.ts";

/** What the screen of a story or a settlement is given. */
export interface ScreenProps {
  shell: Shell;
  preferences: Preferences;
  game: GameCard;
  playthrough: Playthrough;
  hud: HudView;
}
