<script lang="ts">
  import GameScreen from "../game/GameScreen.svelte";
  import StartMenu from "../menu/StartMenu.svelte";
  import type { Preferences } from "../settings/preferences.svelte.ts";
  import Settlement from "../settlement/Settlement.svelte";
  import WorkshopPane from "../workshop/WorkshopPane.svelte";
  import DropTarget from "./DropTarget.svelte";
  import Notices from "./Notices.svelte";
  import Sheets from "./Sheets.svelte";
  import type { Shell } from "./shell.svelte.ts";

  const { shell, preferences }: { shell: Shell; preferences: Preferences } =
    $props();

  $effect.pre(() => {
    const { theme, typeface, textScale } = preferences.current;
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.dataset.typeface = typeface;
    root.style.setProperty("--text-scale", String(textScale));
  });

  const inStory = $derived(
    !shell.match.isLive && shell.playthrough?.hud?.settlement === null,
  );

  $effect(() => {
    const playable = shell.game?.playable ?? false;
    const running = shell.canSave;
    void window.questhold.request("enableMenu", playable, running, inStory);
  });
</script>

<svelte:head>
  <title
    >{shell.screen === "game" && shell.playthrough?.hud
      ? `${shell.playthrough.hud.title} – Questhold`
      : "Questhold"}</title
  >
</svelte:head>

<svelte:window
  onunhandledrejection={(event: PromiseRejectionEvent) =>
    shell.warn(String(event.reason))}
/>

{#if shell.screen === "menu" || (shell.match.isInLobby && !shell.game?.skirmish)}
  <StartMenu {shell} />
{:else if shell.match.isInLobby}
  {#await import("../match/Lobby.svelte") then { default: Lobby }}
    {@const { view } = shell.match}
    {#if view?.room && shell.game?.skirmish}
      <Lobby {shell} {view} room={view.room} offer={shell.game.skirmish} />
    {/if}
  {/await}
{:else if shell.game && shell.playthrough?.hud}
  {@const { game, playthrough } = shell}
  {@const { hud } = shell.playthrough}
  {@const { stay } = playthrough.tiles}
  <div class="desk">
    <div class="game">
      {#if !hud.settlement}
        <GameScreen {shell} {preferences} {game} {playthrough} {hud} />
      {:else if stay}
        {#key stay.sitting}
          <Settlement
            {shell}
            {preferences}
            {game}
            {playthrough}
            {hud}
            settlement={hud.settlement}
            {stay}
          />
        {/key}
      {/if}
    </div>
    {#if shell.workshop?.open}
      <WorkshopPane {shell} {game} {playthrough} />
    {/if}
  </div>
{/if}

{#if shell.sheet === null}
  <div class="notices"><Notices {shell} /></div>
{:else}
  {#key shell.sheet}
    <Sheets {shell} {preferences} sheet={shell.sheet} />
  {/key}
{/if}

<DropTarget ondrop={(path: string) => shell.addGame(path)} />

<style>
  .desk {
    display: flex;
    height: 100%;
  }

  .game {
    flex: 1;
    min-width: 0;
  }

  .notices {
    position: fixed;
    top: 4rem;
    left: 50%;
    z-index: 2;
    width: max-content;
    max-width: min(40rem, 90vw);
    translate: -50%;
  }
</style>
