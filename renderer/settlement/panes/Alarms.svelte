<!-- What calls for the player's eye, and what the next click will do, in a corner of the map. -->
<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { Settings } from "../../../electron/channels.ts";
  import type { Commander } from "../controls/commander.svelte.ts";
  import { keyCap } from "../controls/keys.ts";

  const { commander, keys }: { commander: Commander; keys: Settings["keys"] } =
    $props();
  const { shown } = $derived(commander.town.alerts);
</script>

<div role="group" aria-label="Alerts" aria-live="polite">
  {#each shown as alert (alert)}
    <button
      class="floating"
      title="Look there"
      onclick={() => commander.visit(alert)}
    >
      <TriangleAlert />{alert.text}
      {#if alert === shown.at(-1)}<kbd>{keyCap("alert", keys)}</kbd>{/if}
    </button>
  {/each}
  {#if commander.charging}
    <p class="floating">
      <Swords />Click where to attack-move
      <kbd>{keyCap("cancel", keys)}</kbd> cancel
    </p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
    display: grid;
    gap: var(--space-1);
    justify-items: end;
    max-width: 45%;
    pointer-events: none;
  }

  .floating {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-3);
    box-shadow: none;
    font-size: var(--text-small);
    font-weight: 600;
    text-align: start;

    :global(.lucide) {
      color: var(--color-danger);
    }
  }

  button.floating {
    border-color: var(--color-danger);
    pointer-events: auto;
  }
</style>
