<script lang="ts">
  import type { ShownReply } from "./transcript.svelte.ts";
  import Words from "./Words.svelte";

  const { reply }: { reply: ShownReply } = $props();
</script>

<!-- The log reads out what is added to it. That must not be old text, nor what was just typed. -->
<div data-reply={reply.index} aria-live={reply.fresh ? null : "off"}>
  {#each reply.text as { style, spans }, index (index)}
    {#if style === "room" || style === "banner"}
      <h2 class={style} dir="auto"><Words {spans} /></h2>
    {:else}
      <p
        class={style === "choice" ? "spoken" : style}
        dir="auto"
        aria-live={style === "input" ? "off" : null}
      >
        <Words {spans} />
      </p>
    {/if}
  {/each}
</div>

<style>
  div {
    /* Earlier replies then cost a new one's frame next to nothing. */
    contain: content;
    overflow-clip-margin: var(--space-2);
    padding-top: 0.6em;
    white-space: pre-wrap;
  }

  p {
    padding-top: 0.6em;
    /* Left to itself, the typeface thins its strokes for those who enlarge it. */
    font-variation-settings: "opsz" 16;
  }

  .input {
    padding-top: 0.9em;
    color: var(--color-text-muted);
    font-style: italic;

    &::before {
      margin-inline-end: 0.45em;
      color: var(--color-accent);
      content: "›" / "";
      font-style: normal;
      font-weight: 700;
    }

    + p {
      padding-top: 0.2em;
    }
  }

  .banner {
    padding: 0.6em 0 0.2em;
    font-size: var(--text-title);
    font-weight: 500;
    line-height: 1.2;
    text-align: center;

    &::after {
      display: block;
      width: 6rem;
      height: 1px;
      margin: 0.5em auto 0;
      background: linear-gradient(
        90deg,
        transparent,
        var(--color-accent),
        transparent
      );
      content: "";
    }
  }

  .banner + .note {
    padding-bottom: 0.6em;
    font-family: var(--font-story);
    font-style: italic;
    text-align: center;
  }

  .room {
    padding-top: 0.7em;
    color: var(--color-accent);
    font-size: var(--text-large);
    font-weight: 550;
    line-height: 1.3;

    + p {
      padding-top: 0.25em;
    }
  }

  .heading,
  .note,
  .tutorial,
  .hint,
  .warning {
    font: var(--text-body) / 1.55 var(--font-interface);
  }

  .note {
    color: var(--color-text-muted);
    font-size: 0.875rem;
  }

  p:is(.heading, .tutorial, .hint, .warning) {
    margin-top: 0.75em;
    padding: 0.1em 0 0.1em 0.85em;
    border-left: 2px solid;
  }

  .heading {
    color: var(--color-accent);
    font-weight: 550;
  }

  .tutorial,
  .hint {
    color: var(--color-guide);
  }

  .warning {
    color: var(--color-danger);
  }

  .heading + .heading,
  .hint + .hint,
  .tutorial + .tutorial {
    margin-top: 0;
    padding-top: 0.3em;
  }
</style>
