<!-- What the game has said lately, and what the tutorial asks, over the map. -->
<script lang="ts">
  import MessageSquareText from "@lucide/svelte/icons/message-square-text";
  import X from "@lucide/svelte/icons/x";
  import { SvelteSet } from "svelte/reactivity";
  import type { SpeechView, TutorialView } from "../../../engine/game/views.ts";
  import TutorialBar from "../../game/TutorialBar.svelte";
  import { watch } from "../../shell/watching.svelte.ts";
  import { textOf } from "../../story/paragraph-text.ts";
  import type { Transcript } from "../../story/transcript.svelte.ts";
  import Words from "../../story/Words.svelte";
  import { readingTime, recentNews } from "../news.ts";
  import type { Stay } from "../tile-map.svelte.ts";

  interface Props {
    stay: Stay;
    transcript: Transcript;
    tutorial: TutorialView | null;
    speech: SpeechView | null;
    paused: boolean;
    /** Messages wait while the clock stands. */
    running: boolean;
    onskip: () => void;
  }

  const { stay, transcript, tutorial, speech, paused, running, onskip }: Props =
    $props();

  /** A card has shown these, so the feed need not. */
  const carded = new SvelteSet<string>();
  let showsAll = $state(false);
  let log: HTMLElement;

  const unread = $derived(
    recentNews(
      transcript.shown.map((reply) =>
        reply.index === stay.opening ? { ...reply, fresh: true } : reply,
      ),
      stay.lastRead,
      carded,
    ),
  );
  const replies = $derived(showsAll ? transcript.shown : unread);
  const oldest = $derived(unread[0]);

  $effect.pre(() => {
    if (tutorial) {
      carded.add(tutorial.instruction);
    }
    for (const paragraph of speech?.text ?? []) {
      carded.add(textOf(paragraph));
    }
  });

  $effect(() => {
    if (oldest && running) {
      const { index, text } = oldest;
      const timer = setTimeout(() => stay.markRead(index), readingTime(text));
      return () => clearTimeout(timer);
    }
  });

  function showNewest(): void {
    const newest = log.lastElementChild;
    log.scrollTop = newest instanceof HTMLElement ? newest.offsetTop : 0;
  }

  watch(() => replies, showNewest);

  function close(): void {
    showsAll = false;
    stay.markRead(unread.at(-1)?.index ?? stay.lastRead);
  }
</script>

<div class="top">
  {#if tutorial}
    <div class="card floating"><TutorialBar {tutorial} {onskip} /></div>
  {/if}
  {#if paused}<p class="paused caption floating">Paused</p>{/if}
</div>

<div class={["feed", { floating: replies.length > 0 }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    bind:this={log}
    role="log"
    aria-label="Story"
    aria-live={showsAll ? "off" : null}
    tabindex={replies.length > 0 ? 0 : -1}
  >
    {#each replies as { index, text } (index)}
      <div class="reply">
        {#each text as { style, spans }, place (place)}
          <p class={style} dir="auto"><Words {spans} /></p>
        {/each}
      </div>
    {/each}
  </div>
  <div class="tools">
    {#if replies.length > 0}
      <button
        class="button quiet square"
        aria-label="Dismiss messages"
        title="Dismiss messages"
        onclick={close}
      >
        <X />
      </button>
    {/if}
    <button
      class="button quiet square earlier"
      aria-label="Earlier messages"
      title="Earlier messages"
      aria-pressed={showsAll}
      onclick={() => (showsAll = !showsAll)}
    >
      <MessageSquareText />
    </button>
  </div>
</div>

<style>
  .top {
    position: absolute;
    inset: var(--space-3) var(--space-5) auto;
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    pointer-events: none;
  }

  .floating {
    box-shadow: 0 0.125rem 0.375rem var(--color-shadow);
  }

  .card {
    max-width: 44rem;
    overflow: hidden;
    border-color: var(--color-guide);
    pointer-events: auto;

    > :global(div) {
      margin: 0;
    }
  }

  .paused {
    padding: var(--space-1) var(--space-3);
    color: var(--color-accent);
  }

  .feed {
    position: absolute;
    bottom: var(--space-3);
    left: var(--space-3);
    display: flex;
    max-width: min(48rem, 100% - 2 * var(--space-3) - var(--chat-width));
    max-height: 36%;
  }

  :global(.veil) ~ .feed {
    max-height: calc(var(--feed-under-card) - var(--space-1));
  }

  [role="log"] {
    position: relative;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: var(--text-small);
    white-space: pre-wrap;
  }

  .reply {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);

    & + & {
      border-top: 1px solid var(--color-line);
    }
  }

  .tools {
    display: flex;
    flex-flow: row-reverse;
    align-items: end;
    padding: 0.125rem;
  }

  .button.earlier {
    background: var(--color-raised);

    &[aria-pressed="true"] {
      color: var(--color-accent);
    }
  }

  .prose {
    font: 0.875rem / 1.45 var(--font-story);
  }

  .room,
  .banner {
    color: var(--color-accent);
    font: 550 1.0625rem / 1.3 var(--font-story);
  }

  .heading {
    color: var(--color-accent);
    font-weight: 550;
  }

  .note,
  .input {
    color: var(--color-text-muted);
  }

  .tutorial {
    color: var(--color-guide);
  }

  .warning {
    color: var(--color-danger);
  }
</style>
