/** What the package exports as `questhold/qa`. docs/qa.md is its guide. */
export { ticksPerSecond } from "../../engine/settlement/records.ts";
export type { GameViews } from "../fixture/game-views.ts";
export type { GameWindow } from "../fixture/game-window.ts";
export type { MatchWindow } from "../fixture/match-window.ts";
export type { QuestBox } from "../fixture/quest-box.ts";
export type {
  Gathered,
  Launched,
  LaunchOptions,
  PlayOptions,
  Questhold,
} from "../fixture/questhold.ts";
export type { ReplayWindow } from "../fixture/replay-window.ts";
export type {
  SkirmishChoices,
  SkirmishScreen,
} from "../fixture/skirmish-screen.ts";
export type { StartMenu } from "../fixture/start-menu.ts";
export { expect, test } from "../fixture/test.ts";
export type { TownState, TownViews } from "../fixture/town-views.ts";
export type { TownWindow } from "../fixture/town-window.ts";
export type { WorkshopPane } from "../fixture/workshop-pane.ts";
