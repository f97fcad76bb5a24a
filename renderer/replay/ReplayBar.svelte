<script lang="ts">
  import SkipBack from "@lucide/svelte/icons/skip-back";
  import type { Settings } from "../../electron/channels.ts";
  import type { ReplayView } from "../../engine/game/replay/screening.ts";
  import {
    secondsIn,
    ticksPerSecond,
  } from "../../engine/settlement/records.ts";
  import { clockTime } from "../settlement/clock-time.ts";
  import type { Pace } from "../settlement/controls/pace.svelte.ts";
  import Speeds from "../settlement/panes/Speeds.svelte";

  interface Props {
    replay: ReplayView;
    pace: Pace;
    keys: Settings["keys"];
  }

  const { replay, pace, keys }: Props = $props();
  const { tick, seeking, from, to, seat, names, differsAt, problem } =
    $derived(replay);

  /** The second that the thumb is held at, until the seek has been taken up. */
  let held = $state<number | null>(null);
  const last = $derived(Math.ceil(to / ticksPerSecond));
  const aim = $derived(seeking ?? tick);
  const thumb = $derived(held ?? (aim >= to ? last : secondsIn(aim)));
  const seconds = $derived(Math.min(thumb, secondsIn(to)));

  async function seek(second: number): Promise<void> {
    await window.questhold.request("seekReplay", second * ticksPerSecond);
    held = held === second ? null : held;
  }

  function viewAs(chosen: number): void {
    void window.questhold.request("viewReplayAs", chosen);
  }
</script>

<section aria-label="Replay" aria-busy={seeking !== null || held !== null}>
  {#if problem !== null}
    <p class="trouble" role="alert">The replay cannot go on. {problem}</p>
  {:else if differsAt !== null}
    <p class="trouble" role="alert">
      By {clockTime(secondsIn(differsAt))} this differs from the match that was played.
      The game’s files or Questhold may have changed since.
    </p>
  {/if}
  <p class="caption">Replay</p>
  <button
    class="button quiet square"
    aria-label="To the start"
    title="To the start"
    onclick={() => seek(0)}
  >
    <SkipBack />
  </button>
  <Speeds {pace} {seconds} {keys} />
  <input
    type="range"
    aria-label="Seek"
    aria-valuetext={clockTime(seconds)}
    min={secondsIn(from)}
    max={last}
    bind:value={() => thumb, (second) => (held = second)}
    onchange={({ currentTarget }) => seek(held ?? currentTarget.valueAsNumber)}
  />
  <p class="detail">{clockTime(secondsIn(to))}</p>
  <label>
    <span class="caption">View</span>
    <select class="field small" bind:value={() => seat, viewAs}>
      {#each names as name, index (index)}
        <option value={index}>{name}</option>
      {/each}
    </select>
  </label>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    grid-row: 2;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--color-line);
    background: var(--color-backdrop);
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
  }

  .trouble {
    flex-basis: 100%;
    color: var(--color-danger);
  }

  input {
    flex: 1 1 8rem;
    min-height: 1.5rem;
  }

  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-left: var(--space-3);
    white-space: nowrap;
  }

  select.field {
    width: 10rem;
  }
</style>
