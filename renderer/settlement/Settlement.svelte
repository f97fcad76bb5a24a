<!-- Runs the clock, and draws the town afresh when an author's edit brings a new setting or new pictures. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { Pace } from "./controls/pace.svelte.ts";
  import { Sprites } from "./drawing/sprites.ts";
  import type { SettlementProps } from "./settlement-props.ts";
  import SettlementScreen from "./SettlementScreen.svelte";
  import type { Stay } from "./tile-map.svelte.ts";

  const { stay, ...screen }: SettlementProps = $props();

  const pace = new Pace();
  // The player may be away when a crashed window comes back.
  pace.paused = untrack(() => screen.shell.hasJustRecovered);
  /** It lags behind an edit until the sprites are ready, so that the window is never blank. */
  let shown = $state.raw<{ stay: Stay; sprites: Sprites } | null>(null);

  const assetBase = $derived(screen.game.assetBase);
  const covered = $derived(
    screen.shell.sheet !== null ||
      screen.hud.ending !== null ||
      screen.hud.outcome !== null ||
      screen.hud.speech !== null,
  );
  const speed = $derived(covered || pace.paused || !shown ? 0 : pace.speed);

  $effect(() => {
    let wanted = true;
    void Sprites.load({ assetBase }, stay.town.setting).then((sprites) => {
      if (wanted) {
        shown?.sprites.release();
        shown = { stay, sprites };
      } else {
        sprites.release();
      }
    });
    return () => (wanted = false);
  });

  $effect(() => {
    void window.questhold.request("setSpeed", speed);
  });

  onDestroy(() => {
    void window.questhold.request("setSpeed", 0);
    shown?.sprites.release();
  });
</script>

{#key shown}
  {#if shown}
    <SettlementScreen
      {...screen}
      {...shown}
      {pace}
      {covered}
      running={speed > 0}
    />
  {/if}
{/key}
