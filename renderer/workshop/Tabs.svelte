<script lang="ts" generics="Name extends string">
  import type { Snippet } from "svelte";

  interface Props {
    names: readonly Name[];
    selected: Name;
    onselect: (name: Name) => void;
    children: Snippet;
  }

  const { names, selected, onselect, children }: Props = $props();
  const id = $props.id();

  function pressKey(event: KeyboardEvent, index: number): void {
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
    };
    const step = steps[event.key];
    const name = step && names.at((index + step) % names.length);
    if (name) {
      event.preventDefault();
      onselect(name);
      document.getElementById(id + name)?.focus();
    }
  }
</script>

<div role="tablist">
  {#each names as name, index (name)}
    <button
      id={id + name}
      role="tab"
      aria-selected={name === selected}
      tabindex={name === selected ? 0 : -1}
      onclick={() => onselect(name)}
      onkeydown={(event) => pressKey(event, index)}
    >
      {name}
    </button>
  {/each}
</div>
{#key selected}
  <div role="tabpanel" aria-labelledby={id + selected}>
    {@render children()}
  </div>
{/key}

<style>
  [role="tablist"] {
    display: flex;
    padding: 0 var(--space-1);
    border-bottom: 1px solid var(--color-line);
  }

  button {
    margin-bottom: -1px;
    padding: var(--space-2) var(--space-3);
    border-bottom: 2px solid transparent;
    outline-offset: -2px;
    color: var(--color-text-muted);
    font-size: var(--text-small);
    font-weight: 500;

    &:hover {
      color: var(--color-text);
    }

    &[aria-selected="true"] {
      border-color: currentColor;
      color: var(--color-accent);
    }
  }

  [role="tabpanel"] {
    flex: 1 0 8rem;
    padding: 0 var(--space-4) var(--space-3);
    overflow-y: auto;
    contain: strict;

    :global(.nothing) {
      padding: var(--space-2) 0;
    }
  }
</style>
