<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import type { Settings } from "../../../electron/channels.ts";
  import { clockTime } from "../clock-time.ts";
  import { keyCap } from "../controls/keys.ts";
  import { speeds, type Pace } from "../controls/pace.svelte.ts";

  interface Props {
    pace: Pace;
    seconds: number;
    keys: Settings["keys"];
  }

  const { pace, seconds, keys }: Props = $props();
</script>

<p role="timer" aria-label="Game time">{clockTime(seconds)}</p>
<div role="group" aria-label="Speed">
  <button
    aria-label="Pause"
    title="Pause ({keyCap('pause', keys)})"
    aria-pressed={pace.paused}
    onclick={() => pace.togglePause()}
  >
    <Pause />
  </button>
  {#each speeds as speed (speed)}
    <button
      aria-pressed={!pace.paused && pace.speed === speed}
      disabled={!pace.allows(speed)}
      title={pace.allows(speed) ? undefined : "Only the leader sets the speed"}
      onclick={() => pace.run(speed)}
    >
      {speed}×
    </button>
  {/each}
</div>

<style>
  p {
    min-width: 2.75rem;
    font-size: var(--text-body);
    font-weight: 600;
    text-align: end;
    white-space: nowrap;
  }

  div {
    display: flex;
    padding: 0.125rem;
    border: 1px solid var(--color-edge);
    border-radius: 0.4375rem;
    background: var(--color-page);
  }

  button {
    display: grid;
    width: 1.75rem;
    height: 1.625rem;
    border-radius: var(--radius-small);
    font-weight: 600;
    place-content: center;

    &:disabled {
      opacity: 0.45;
    }

    &:enabled:hover {
      background: var(--color-hover);
    }

    &:enabled[aria-pressed="true"] {
      background: var(--color-accent);
      color: var(--color-on-accent);
    }
  }
</style>
