<script lang="ts">
  import Bookmark from "@lucide/svelte/icons/bookmark";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import Clock from "@lucide/svelte/icons/clock";
  import { describeProgress } from "./slot-summary.ts";

  const { onload }: { onload: (slot: string) => void } = $props();

  const dates = new Intl.DateTimeFormat(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  function focusFirstSlot(list: HTMLElement): void {
    list.querySelector<HTMLElement>("button:enabled")?.focus();
  }
</script>

{#await window.questhold.request("listSlots") then slots}
  {#if slots.length === 0}
    <p class="empty">
      This game has no saves yet. It saves itself as you play.
    </p>
  {:else}
    <ul {@attach focusFirstSlot}>
      {#each slots as slot (slot.id)}
        <li>
          <button
            disabled={slot.summary === null}
            onclick={() => onload(slot.id)}
          >
            {#if slot.summary === null}<CircleX
              />{:else if slot.kind === "auto"}<Clock />{:else}<Bookmark />{/if}
            <span class="text">
              <span class="label">
                {slot.kind === "auto" ? "Autosave" : slot.label}
              </span>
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
            <span class="detail">{dates.format(slot.savedAt)}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
{/await}

<style>
  .empty {
    padding: var(--space-6) 0;
    color: var(--color-text-muted);
    font: italic var(--text-story) var(--font-book);
    text-align: center;
  }

  li {
    margin-top: var(--space-2);
    contain-intrinsic-height: auto 4.25rem;
    content-visibility: auto;
  }

  button {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    width: 100%;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    outline-offset: -2px;
    background: var(--color-page);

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
  }

  .label {
    font: 500 var(--text-story) / 1.4 var(--font-book);
  }

  .problem,
  button:disabled :global(.lucide) {
    color: var(--color-danger);
  }
</style>
