<script lang="ts">
  import type { ThingView } from "../../engine/game/views.ts";

  interface Props {
    label: string;
    things: readonly ThingView[];
    /** Shown in place of an empty list. */
    none: string;
    onnoun: (noun: string, source: HTMLElement) => void;
  }

  const { label, things, none, onnoun }: Props = $props();
</script>

<div class="things" role="group" aria-label={label}>
  <p class="caption">{label}</p>
  <div class="list">
    {#each things as { id, name, note } (id)}
      <button
        aria-haspopup="menu"
        title={note}
        onclick={(event) => onnoun(id, event.currentTarget)}
      >
        {name}
        <!-- A word, such as "open", fits beside the name. "On the polished table" would crowd the list. -->
        {#if note !== null}<span class={{ spoken: note.includes(" ") }}>
            ({note})
          </span>{/if}
      </button>
    {:else}
      <p class="detail">{none}</p>
    {/each}
  </div>
</div>

<style>
  .things {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    min-width: 0;
    height: 6.25rem;
  }

  .list {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.1875rem;
    overflow-y: auto;
  }

  button {
    padding: 0 0.4375rem;
    border-radius: var(--radius-small);
    outline-offset: -2px;
    background: color-mix(in srgb, var(--color-hover) 60%, transparent);
    font-size: 0.75rem;
    line-height: 1.4375rem;

    &:hover {
      background: var(--color-hover);
      color: var(--color-accent);
    }
  }

  span {
    color: var(--color-text-muted);
  }

  .detail {
    font-family: var(--font-book);
    font-style: italic;
  }
</style>
