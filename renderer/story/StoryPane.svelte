<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";
  import type { Reader } from "./reader.svelte.ts";
  import Reply from "./Reply.svelte";

  interface Props {
    reader: Reader;
    /** A command is waiting for its answer. */
    busy: boolean;
    onnoun: (noun: string, source: HTMLElement) => void;
    online: (text: string) => void;
    /** What follows the newest reply, and so can never cover it. */
    children: Snippet;
  }

  const { reader, busy, onnoun, online, children }: Props = $props();

  /** Milliseconds. A first hint can take longer. */
  const patience = 600;
  let isSlow = $state(false);

  $effect(() => {
    const timer = busy
      ? setTimeout(() => (isSlow = true), patience)
      : undefined;
    return () => {
      clearTimeout(timer);
      isSlow = false;
    };
  });

  function openNoun({ target }: Event): void {
    const source =
      target instanceof Element
        ? target.closest<HTMLElement>("[data-noun]")
        : null;
    if (source?.dataset.noun !== undefined) {
      onnoun(source.dataset.noun, source);
    }
  }

  function click(event: MouseEvent): void {
    const { target } = event;
    if (target instanceof HTMLElement && target.dataset.command !== undefined) {
      online(target.dataset.command);
    } else {
      openNoun(event);
    }
  }
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class="pane"
    role="group"
    aria-label="Page"
    tabindex="0"
    onscroll={reader.scrolled}
    {@attach reader.attach}
  >
    <div class="text">
      <!-- svelte-ignore  a11y_no_noninteractive_element_interactions (the events come from its nouns) -->
      <div
        role="log"
        aria-label="Story"
        aria-live="polite"
        aria-relevant="additions"
        onclick={click}
        onkeydown={(event: KeyboardEvent) => {
          if (event.key === "Enter") {
            openNoun(event);
          }
        }}
      >
        {#each reader.transcript.shown as reply (reply.index)}
          <Reply {reply} />
        {/each}
      </div>
      <div hidden={!reader.transcript.showsNewest}>{@render children()}</div>
    </div>
  </div>
  {#if isSlow}<p class="thinking detail">Thinking…</p>{/if}
  {#if reader.more}
    <div class="more">
      <button
        class="button small"
        onmousedown={(event) => event.preventDefault()}
        onclick={() => reader.readOn()}
      >
        More <ChevronDown />
      </button>
    </div>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    container-type: size;
  }

  .pane {
    position: relative;
    height: 100%;
    overflow-y: auto;
    outline-offset: -2px;
    /* With a background it would be a layer, painted in advance for several screens each way. */
    contain: strict;
    overflow-anchor: none;
  }

  .text {
    padding: 0 0 var(--space-5);
    margin-left: max(var(--space-4), 4cqw, (100cqw - var(--measure)) / 2);
    width: min(100cqw - 2 * var(--space-4), 92cqw, var(--measure));
    font: var(--text-story) / 1.62 var(--font-story);
  }

  [role="log"] {
    display: flex;
    flex-direction: column;
  }

  .thinking {
    position: absolute;
    inset: auto var(--space-5) var(--space-1) auto;
    background: var(--color-page);
  }

  .more {
    position: absolute;
    inset: auto var(--space-3) 0;
    display: grid;
    height: min(3.5rem, 20%);
    padding-bottom: var(--space-1);
    background: linear-gradient(transparent, var(--color-page) 70%);
    pointer-events: none;
    place-content: end center;
  }

  button {
    padding-left: var(--space-3);
    border-color: currentColor;
    border-radius: 1rem;
    background: var(--color-raised);
    color: var(--color-accent);
    pointer-events: auto;
  }

  :global(::highlight(match)) {
    background: var(--color-accent);
    color: var(--color-on-accent);
  }
</style>
