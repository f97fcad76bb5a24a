import type { SettlementHud } from "../../engine/game/views.ts";
import type { ScreenProps } from "../game/screen-props.ts";
import type { Stay } from "./tile-map.svelte.ts";

export interface SettlementProps extends ScreenProps {
  settlement: SettlementHud;
  /** Each one gets a screen of its own. */
  stay: Stay;
}
