<!-- Runs the clock, and draws the town afresh when an author's edit brings a new setting or new pictures. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { OwnPace } from "./controls/pace.svelte.ts";
  import type { Sprites } from "./drawing/sprites.ts";
  import type { SettlementProps } from "./settlement-props.ts";
  import SettlementScreen from "./SettlementScreen.svelte";
  import type { Stay } from "./tile-map.svelte.ts";

  const { stay, ...screen }: SettlementProps = $props();

  const { match, replay } = $derived(screen.shell);
  const ownPace = new OwnPace();
  // The player may be away when a crashed window comes back.
  ownPace.paused = untrack(() => screen.shell.hasJustRecovered);
  const pace = $derived(match.isSeated ? match.pace : ownPace);
  let chat = $state<{ open(): void }>();
  let town = $state<{ focus(): void }>();
  /** It lags behind an edit until the sprites are ready, so that the window is never blank. */
  let shown = $state.raw<{ stay: Stay; sprites: Sprites } | null>(null);

  const assetBase = $derived(screen.game.assetBase);
  const store = $derived(screen.shell.sprites);
  const isAtEnd = $derived(replay !== null && replay.tick >= replay.to);
  /** A replay shows nothing that waits for an answer, and the outcome only at its end. */
  const hud = $derived(
    replay
      ? {
          ...screen.hud,
          speech: null,
          choices: [],
          ending: null,
          outcome: isAtEnd ? screen.hud.outcome : null,
        }
      : screen.hud,
  );
  const covered = $derived(
    screen.shell.sheet !== null ||
      match.isCutShort ||
      hud.ending !== null ||
      hud.outcome !== null ||
      hud.speech !== null,
  );
  const speed = $derived(covered || pace.paused || !shown ? 0 : pace.speed);
  const running = $derived(
    match.isSeated ? match.isRunning : speed > 0 && !isAtEnd,
  );

  $effect(() => {
    let wanted = true;
    const { sprites: paths, seats } = stay.town.setting;
    void store
      .get({ assetBase, sprites: paths }, seats.length)
      .then((sprites) => {
        if (wanted) {
          shown = { stay, sprites };
        }
      });
    return () => (wanted = false);
  });

  $effect(() => {
    if (!match.isSeated) {
      void window.questhold.request("setSpeed", speed);
    }
  });

  onDestroy(() => void window.questhold.request("setSpeed", 0));
</script>

<!-- The chat and the replay's bar outlast a whole view, so that nothing typed or held is lost. -->
<div class={["settlement", { shared: match.isSeated }]}>
  {#key shown}
    {#if shown}
      <SettlementScreen
        bind:this={town}
        {...screen}
        {...shown}
        {hud}
        {pace}
        {covered}
        {running}
        onchat={() => chat?.open()}
      />
    {/if}
  {/key}
  {#if match.isSeated}
    {#await import("../match/MatchPanel.svelte") then { default: MatchPanel }}
      {#if match.view}
        <MatchPanel
          bind:this={chat}
          view={match.view}
          ondone={() => town?.focus()}
        />
      {/if}
    {/await}
  {:else if screen.shell.isWatching}
    {#await import("../replay/ReplayBar.svelte") then { default: ReplayBar }}
      {#if replay}
        <ReplayBar {replay} {pace} keys={screen.preferences.current.keys} />
      {/if}
    {/await}
  {/if}
</div>

<style>
  .settlement {
    --side-width: min(25rem, 45%);
    --chat-width: 0rem;

    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .shared {
    --chat-width: min(20rem, 26vw);
  }
</style>
