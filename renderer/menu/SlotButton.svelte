<script lang="ts">
  import Bookmark from "@lucide/svelte/icons/bookmark";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import Clock from "@lucide/svelte/icons/clock";
  import type { SlotCard } from "../../electron/channels.ts";
  import { describeDate, describeProgress, titleOf } from "./slot-summary.ts";

  interface Props {
    slot: SlotCard;
    /** An earlier autosave goes without a title. */
    brief?: boolean;
    onclick: () => void;
  }

  const { slot, brief = false, onclick }: Props = $props();
</script>

<button
  id="slot-{slot.id}"
  data-slot
  disabled={slot.summary === null}
  {onclick}
>
  {#if slot.summary === null}
    <CircleX />
  {:else if slot.kind === "auto"}
    <Clock />
  {:else}
    <Bookmark />
  {/if}
  <span class="text">
    {#if !brief}<span class="label">{titleOf(slot)}</span>{/if}
    {#if slot.summary}
      <span class="detail">{describeProgress(slot.summary)}</span>
    {/if}
    {#if slot.problem !== null}
      <span class="detail problem">
        {slot.problem}
        {slot.summary
          ? "Its previous version will open."
          : "The file has been kept."}
      </span>
    {/if}
  </span>
  <span class="detail">{describeDate(slot)}</span>
</button>

<style>
  button {
    display: flex;
    flex: 1 1 16rem;
    gap: var(--space-4);
    align-items: center;
    min-width: 0;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-small);
    outline-offset: -2px;

    &:enabled:hover {
      background: var(--color-hover);
    }

    :global(.lucide) {
      color: var(--color-accent);
    }
  }

  .text {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .label {
    font: 500 var(--text-story) / 1.4 var(--font-book);
  }

  .problem,
  button:disabled :global(.lucide) {
    color: var(--color-danger);
  }
</style>
