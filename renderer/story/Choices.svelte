<script lang="ts">
  import type { Command } from "../../engine/game/views.ts";

  interface Props {
    choices: readonly string[];
    oncommand: (command: Command) => void;
  }

  const { choices, oncommand }: Props = $props();
</script>

<ol aria-label="Choices">
  {#each choices as choice, index (index)}
    <li>
      <button onclick={() => oncommand({ type: "choose", number: index + 1 })}>
        <kbd>{index + 1}</kbd>
        {choice}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.375rem;
    margin-top: var(--space-4);
  }

  button {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
    width: 100%;
    padding: 0.3125rem var(--space-3);
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-raised);
    font-size: 1rem;

    &:hover {
      border-color: var(--color-accent);
      background: var(--color-accent-wash);
    }
  }

  kbd {
    color: var(--color-accent);
    font-weight: 650;
  }
</style>
