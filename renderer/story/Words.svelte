<script lang="ts">
  import type { Span } from "../../engine/game/views.ts";

  const { spans }: { spans: readonly Span[] } = $props();
</script>

{#snippet styled({ text, emphasis, strong }: Span)}
  {#if strong}
    <strong class={{ emphasis }}>{text}</strong>
  {:else if emphasis}
    <em>{text}</em>
  {:else}
    {text}
  {/if}
{/snippet}

{#each spans as span, index (index)}
  {#if span.command}
    <button class="button small" data-command={span.text}>{span.text}</button>
  {:else if span.noun === undefined}
    {@render styled(span)}
  {:else}
    <!-- A real button cannot break across lines. The lists under the story are the keyboard's way to these. -->
    <span role="button" tabindex="-1" data-noun={span.noun}>
      {@render styled(span)}
    </span>
  {/if}
{/each}

<style>
  strong {
    font-weight: 650;
  }

  button.button {
    border-color: currentColor;
    font-size: inherit;
    text-align: start;
  }

  .emphasis {
    font-style: italic;
  }

  span {
    border-radius: 0.125rem;
    text-decoration: underline 1px
      color-mix(in srgb, var(--color-accent) 55%, transparent);
    text-underline-offset: 0.22em;
    cursor: pointer;

    &:hover {
      color: var(--color-accent);
      text-decoration-color: currentColor;
    }
  }
</style>
