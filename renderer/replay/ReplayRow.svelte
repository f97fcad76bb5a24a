<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Share from "@lucide/svelte/icons/share";
  import Trash from "@lucide/svelte/icons/trash";
  import type { Mark, ReplayCard } from "../../engine/game/replay/reel.ts";
  import { secondsIn } from "../../engine/settlement/records.ts";
  import { nameList } from "../match/names.ts";
  import { describeDate } from "../menu/slot-summary.ts";
  import SlotTool from "../menu/SlotTool.svelte";
  import { clockTime } from "../settlement/clock-time.ts";
  import type { Shell } from "../shell/shell.svelte.ts";

  interface Props {
    shell: Shell;
    card: ReplayCard;
    ondelete: () => Promise<void>;
  }

  const { shell, card, ondelete }: Props = $props();
  const { id, mark } = $derived(card);
  let asks = $state(false);
  let row: HTMLElement;

  function resultOf({ winners, names }: Mark): string {
    if (winners === null) {
      return "Unfinished";
    }
    const won = names.filter((_, seat) => winners.includes(seat));
    return won.length > 0 ? `Won by ${nameList(won)}` : "No winner";
  }

  function keep(): void {
    asks = false;
    row.querySelector<HTMLElement>("[aria-expanded]")?.focus();
  }

  /** Escape closes the question, but not the sheet. */
  function keepByKey(event: KeyboardEvent): void {
    if (asks && event.key === "Escape") {
      event.preventDefault();
      keep();
    }
  }
</script>

<li bind:this={row} onkeydowncapture={keepByKey}>
  <div>
    <button
      id="slot-{id}"
      class="watch"
      title="Watch"
      disabled={!mark}
      onclick={() => shell.watchReplay(id)}
    >
      <Play />
      {#if mark}
        <span class="text">
          <span class="title">{mark.title}</span>
          <span class="detail">
            {nameList(mark.names)} · {clockTime(secondsIn(mark.tick))} · {resultOf(
              mark,
            )}
          </span>
        </span>
        <span class="detail">{describeDate(mark)}</span>
      {:else}
        <span class="detail">
          This replay is damaged, and cannot be watched.
        </span>
      {/if}
    </button>
    {#if mark}
      <SlotTool
        slot={card}
        name="Export"
        icon={Share}
        onclick={() => shell.exportReplay(id)}
      />
    {/if}
    <SlotTool
      slot={card}
      name="Delete"
      icon={Trash}
      expanded={asks}
      onclick={() => (asks = !asks)}
    />
  </div>
  {#if asks}
    <div class="question">
      <p id="question-{id}">Delete this replay? This cannot be undone.</p>
      <button
        class="button small"
        aria-describedby="question-{id}"
        onclick={keep}
        {@attach (button: HTMLElement) => button.focus()}
      >
        Cancel
      </button>
      <button class="button small primary" onclick={ondelete}>
        Delete for good
      </button>
    </div>
  {/if}
</li>

<style>
  li {
    margin-top: var(--space-2);
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
  }

  div,
  .watch {
    display: flex;
    align-items: center;
    padding-right: var(--space-2);
  }

  .watch,
  .text,
  p {
    flex: 1;
  }

  .watch,
  .question {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
  }

  .watch {
    outline-offset: -2px;

    &:enabled:hover {
      background: var(--color-hover);
    }

    &:enabled :global(.lucide) {
      color: var(--color-accent);
    }
  }

  .title {
    display: block;
    font: 500 var(--text-story) / 1.4 var(--font-book);
  }

  .question {
    border-top: 1px solid var(--color-line);
    font-size: var(--text-small);
  }
</style>
