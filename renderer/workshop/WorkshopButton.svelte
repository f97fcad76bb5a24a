<!-- Opens and closes the pane, and shows how the last edit went. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Hammer from "@lucide/svelte/icons/hammer";
  import X from "@lucide/svelte/icons/x";
  import { isShortcut } from "../game/game-keys.ts";
  import { modifier } from "../menu/modifier-key.ts";
  import type { Workshop } from "./workshop.svelte.ts";

  interface Props {
    workshop: Workshop;
    /** A dialog lies over the game. */
    covered: boolean;
  }

  const { workshop, covered }: Props = $props();

  function pressKey(event: KeyboardEvent): void {
    if (!covered && isShortcut(event) && event.key.toLowerCase() === "e") {
      event.preventDefault();
      workshop.toggle();
    }
  }
</script>

<svelte:window onkeydown={pressKey} />

<button
  class="button quiet square"
  aria-label="Workshop"
  aria-expanded={workshop.open}
  title="Workshop ({modifier}+E)"
  onclick={() => workshop.toggle()}
>
  <Hammer />
  {#if workshop.reload && !workshop.open}
    {@const { broken } = workshop.reload}
    {#key workshop.reload}
      <span class={{ broken }}>
        {#if broken}<X />{:else}<Check />{/if}
      </span>
    {/key}
  {/if}
</button>

<style>
  button {
    position: relative;
  }

  .button[aria-expanded="true"] {
    background: var(--color-accent-wash);
    color: var(--color-accent);
  }

  span {
    position: absolute;
    top: 0;
    right: 0;
    display: grid;
    padding: 0.0625rem;
    border-radius: 50%;
    background: var(--color-success);
    color: var(--color-on-accent);
    font-size: 0.5625rem;
    animation: appear var(--duration-slow);

    :global(.lucide) {
      stroke-width: 3.5;
    }
  }

  .broken {
    background: var(--color-danger);
  }
</style>
