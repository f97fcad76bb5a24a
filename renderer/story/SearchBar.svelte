<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Download from "@lucide/svelte/icons/download";
  import X from "@lucide/svelte/icons/x";
  import { flushSync } from "svelte";
  import type { Reader } from "./reader.svelte.ts";
  import { findMatches, type Match } from "./search.ts";

  interface Props {
    reader: Reader;
    onexport: () => void;
    onclose: () => void;
  }

  const { reader, onexport, onclose }: Props = $props();

  let isOpen = $state(false);
  let field = $state<HTMLInputElement>();
  let words = $state("");
  let matches = $state.raw<readonly Match[]>([]);
  let current = $state(0);
  let repliesSearched = 0;

  export function open(): void {
    isOpen = true;
    void reader.transcript.recall();
    flushSync();
    field?.select();
  }

  function close(): void {
    isOpen = false;
    words = "";
    void search();
    onclose();
  }

  /** Starts from the newest match, which is the likeliest to be wanted. */
  async function search(): Promise<void> {
    const replies = await reader.transcript.recall();
    repliesSearched = replies.length;
    matches = findMatches(replies, words);
    show(matches.length - 1);
  }

  function step(direction: -1 | 1): void {
    if (repliesSearched === reader.transcript.length) {
      show((current + direction + matches.length) % matches.length);
    } else {
      void search();
    }
  }

  function show(index: number): void {
    current = index;
    const match = matches[index];
    const range = match && reader.reveal(match);
    CSS.highlights.set("match", range ? new Highlight(range) : new Highlight());
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.isComposing) {
      return;
    }
    if (event.key === "Escape") {
      event.preventDefault();
      close();
    } else if (event.key === "Enter" && event.target === field) {
      step(event.shiftKey ? 1 : -1);
    }
  }
</script>

{#if isOpen}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its controls) -->
  <div role="search" onkeydown={pressKey}>
    <input
      bind:this={field}
      bind:value={words}
      type="search"
      class="field small"
      aria-label="Search the transcript"
      placeholder="Search the transcript"
      oninput={search}
    />
    <output class="detail">
      {#if matches.length > 0}{current + 1} of {matches.length}{:else if words !== ""}Not
        found{/if}
    </output>
    <button
      class="button quiet square"
      aria-label="Earlier match"
      onclick={() => step(-1)}
    >
      <ChevronUp />
    </button>
    <button
      class="button quiet square"
      aria-label="Later match"
      onclick={() => step(1)}
    >
      <ChevronDown />
    </button>
    <button
      class="button small"
      aria-label="Export the transcript"
      onclick={onexport}
    >
      <Download /> Export
    </button>
    <button class="button quiet square" aria-label="Close" onclick={close}>
      <X />
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-1) calc(var(--gutter) - var(--space-3));
    border-bottom: 1px solid var(--color-line);
    background: var(--color-panel);
  }

  input::-webkit-search-cancel-button {
    display: none;
  }

  output {
    flex: none;
    min-width: 5rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
