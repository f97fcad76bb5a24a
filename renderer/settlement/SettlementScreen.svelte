<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { GameCard } from "../../electron/channels.ts";
  import type {
    Command,
    HudView,
    SettlementHud,
  } from "../../engine/game/views.ts";
  import { gameKey } from "../game/game-keys.ts";
  import type { Playthrough } from "../game/playthrough.svelte.ts";
  import Toolbar from "../game/Toolbar.svelte";
  import QuestBox from "../quests/QuestBox.svelte";
  import type { Preferences } from "../settings/preferences.svelte.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import { Commander } from "./controls/commander.svelte.ts";
  import { isTaken, useControl } from "./controls/keyboard.ts";
  import { controlAt } from "./controls/keys.ts";
  import { Pace } from "./controls/pace.svelte.ts";
  import { Scrolling } from "./controls/scrolling.svelte.ts";
  import { Sprites } from "./drawing/sprites.ts";
  import BuildMenu from "./panes/BuildMenu.svelte";
  import Epilogue from "./panes/Epilogue.svelte";
  import Feed from "./panes/Feed.svelte";
  import GhostNote from "./panes/GhostNote.svelte";
  import MapCanvas from "./panes/MapCanvas.svelte";
  import Minimap from "./panes/Minimap.svelte";
  import SelectionPanel from "./panes/SelectionPanel.svelte";
  import TownLayout from "./panes/TownLayout.svelte";
  import TownStatus from "./panes/TownStatus.svelte";
  import { throttled } from "./throttled.ts";
  import type { Stay } from "./tile-map.svelte.ts";

  interface Props {
    shell: Shell;
    preferences: Preferences;
    game: GameCard;
    playthrough: Playthrough;
    hud: HudView;
    settlement: SettlementHud;
    /** Each one gets a screen of its own. */
    stay: Stay;
  }

  const {
    shell,
    preferences,
    game,
    playthrough,
    hud,
    settlement,
    stay,
  }: Props = $props();

  const commander = untrack(() => new Commander(stay, playthrough));
  const { town } = commander;
  const pace = new Pace();
  // The player may be away when a crashed window comes back.
  pace.paused = untrack(() => shell.hasJustRecovered);
  const scrolling = new Scrolling();
  let sprites = $state.raw<Sprites | null>(null);
  let map = $state<{ focus(): void }>();
  let buildMenu = $state<{ focus(): void }>();

  const keys = $derived(preferences.current.keys);
  const covered = $derived(shell.sheet !== null || hud.ending !== null);
  const speed = $derived(covered || pace.paused || !sprites ? 0 : pace.speed);

  const loading = untrack(() => Sprites.load(game, town.setting));
  void loading.then((loaded) => (sprites = loaded));

  $effect(() => {
    void window.questhold.request("setSpeed", speed);
  });

  $effect(() => {
    if (covered) {
      scrolling.stop();
    }
  });

  const refresh = throttled(() => void commander.refresh());
  $effect(() => {
    void [town.edition, settlement];
    refresh();
  });

  onDestroy(() => {
    scrolling.stop();
    void window.questhold.request("setSpeed", 0);
    void loading.then((loaded) => loaded.release());
  });

  function send(command: Command): void {
    void playthrough.send(command);
  }

  function pressKey(event: KeyboardEvent): void {
    if (shell.sheet !== null || event.defaultPrevented) {
      return;
    }
    const control = isTaken(event) ? undefined : controlAt(event.code, keys);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (gameKey(event) === "save") {
      event.preventDefault();
      shell.go("save");
    } else if (control && (!modified || "group" in control)) {
      event.preventDefault();
      if (!event.repeat && (!covered || control.name === "cancel")) {
        useControl(control, event, {
          commander,
          scrolling,
          pace,
          openBuildMenu: () => buildMenu?.focus(),
          leave: () => shell.go("menu"),
        });
      }
    }
  }
</script>

<svelte:window
  onkeydown={pressKey}
  onkeyup={({ code }: KeyboardEvent) =>
    scrolling.release(controlAt(code, keys)?.name)}
  onblur={() => scrolling.stop()}
/>

{#if sprites}
  {@const loaded = sprites}
  <TownLayout>
    {#snippet top()}
      <h1 class="spoken">{hud.title}</h1>
      <TownStatus
        {hud}
        {settlement}
        {commander}
        sprites={loaded}
        {pace}
        {keys}
      />
      <Toolbar onleave={shell.go} />
    {/snippet}

    {#snippet field()}
      <MapCanvas
        bind:this={map}
        {commander}
        sprites={loaded}
        {scrolling}
        running={speed > 0}
        edgeScrolling={preferences.current.edgeScrolling && !covered}
      />
      {#if hud.ending}
        <Epilogue {shell} {game} {hud} ending={hud.ending} />
      {:else}
        <Feed
          {stay}
          transcript={playthrough.transcript}
          tutorial={hud.tutorial}
          paused={pace.paused}
          running={speed > 0}
          onskip={() => send({ type: "skip" })}
        />
        {#if commander.ghost}
          <GhostNote ghost={commander.ghost} {commander} {keys} />
        {/if}
      {/if}
    {/snippet}

    {#snippet minimap()}
      <Minimap {commander} {keys} />
    {/snippet}

    {#snippet selection()}
      <SelectionPanel {commander} sprites={loaded} />
    {/snippet}

    {#snippet build()}
      <BuildMenu
        bind:this={buildMenu}
        {settlement}
        {commander}
        sprites={loaded}
        onpick={() => map?.focus()}
      />
    {/snippet}

    {#snippet quests()}
      <QuestBox log={playthrough.quests} oncommand={send} />
    {/snippet}
  </TownLayout>
{/if}
