<script lang="ts">
  import type { Skirmish } from "../../engine/game/skirmish/skirmish.ts";
  import Games from "../library/Games.svelte";
  import ControlsSheet from "../menu/ControlsSheet.svelte";
  import NewGameForm from "../menu/NewGameForm.svelte";
  import SaveForm from "../menu/SaveForm.svelte";
  import SlotList from "../menu/SlotList.svelte";
  import type { Preferences } from "../settings/preferences.svelte.ts";
  import SettingsForm from "../settings/SettingsForm.svelte";
  import SkirmishForm from "../skirmish/SkirmishForm.svelte";
  import Notices from "./Notices.svelte";
  import Sheet from "./Sheet.svelte";
  import { sheetTitles, type SheetName, type Shell } from "./shell.svelte.ts";

  interface Props {
    shell: Shell;
    preferences: Preferences;
    sheet: SheetName;
  }

  const { shell, preferences, sheet }: Props = $props();

  const widths: Partial<Record<SheetName, "narrow" | "wide">> = {
    restart: "narrow",
    save: "narrow",
    join: "narrow",
    leave: "narrow",
    skirmish: "wide",
    games: "wide",
    puzzles: "wide",
    research: "wide",
  };
</script>

<Sheet
  title={sheetTitles[sheet]}
  width={widths[sheet] ?? "medium"}
  onclose={() => shell.closeSheet()}
>
  <div class="notices"><Notices {shell} /></div>
  {#if sheet === "restart"}
    <NewGameForm
      game={shell.game}
      onbegin={(name: string, scenario: string | null) =>
        shell.newGame(name, scenario)}
    />
  {:else if sheet === "skirmish"}
    {#if shell.game?.skirmish}
      <SkirmishForm
        offer={shell.game.skirmish}
        playerName={shell.game.playerName}
        onbegin={(name: string, skirmish: Skirmish) =>
          shell.newSkirmish(name, skirmish)}
      />
    {/if}
  {:else if sheet === "host"}
    {#await import("../match/HostForm.svelte") then { default: HostForm }}
      <HostForm {shell} />
    {/await}
  {:else if sheet === "join"}
    {#await Promise.all( [import("../match/JoinForm.svelte"), window.questhold.request("getInvitation")] ) then [{ default: JoinForm }, last]}
      <JoinForm {shell} {last} />
    {/await}
  {:else if sheet === "leave"}
    {#await import("../match/LeaveQuestion.svelte") then { default: LeaveQuestion }}
      <LeaveQuestion {shell} />
    {/await}
  {:else if sheet === "replays"}
    {#await import("../replay/ReplayList.svelte") then { default: ReplayList }}
      <ReplayList {shell} />
    {/await}
  {:else if sheet === "save"}
    <SaveForm
      hud={shell.playthrough?.hud}
      onsave={(label: string) => shell.saveGame(label)}
    />
  {:else if sheet === "load"}
    <SlotList {shell} />
  {:else if sheet === "games"}
    <Games {shell} />
  {:else if sheet === "settings"}
    <SettingsForm {preferences} />
  {:else if sheet === "research"}
    {#await import("../settlement/research/Research.svelte") then { default: Research }}
      {#if shell.game && shell.playthrough}
        <Research
          game={shell.game}
          playthrough={shell.playthrough}
          isShared={shell.match.isSeated}
          isWatching={shell.isWatching}
        />
      {/if}
    {/await}
  {:else if sheet === "puzzles"}
    {@const puzzles = shell.workshop?.solving.solution?.verdict.puzzles ?? []}
    {#await import("../workshop/puzzles/Puzzles.svelte") then { default: Puzzles }}
      {#key puzzles}
        {#if puzzles.length > 0}
          <Puzzles {puzzles} />
        {:else}
          <p class="detail">No way to win is known now.</p>
        {/if}
      {/key}
    {/await}
  {:else}
    <ControlsSheet {shell} {preferences} />
  {/if}
</Sheet>

<style>
  .notices {
    position: sticky;
    top: 0;
    z-index: 1;
  }
</style>
