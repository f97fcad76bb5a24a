<!-- Something in the pack, by id and name, with its control. The control is handed the id of that text. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    entry: { readonly id: string; readonly name?: string };
    control: Snippet<[string]>;
  }

  const { entry, control }: Props = $props();
  const id = $props.id();
</script>

<div>
  <p {id}>
    <code>{entry.id}</code>
    {#if entry.name !== undefined && entry.name !== entry.id}
      <span class="detail">{entry.name}</span>
    {/if}
  </p>
  {@render control(id)}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.125rem;
    padding: var(--space-1) 0;
    font-size: var(--text-small);
  }

  p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-items: baseline;
  }

  code {
    font: 0.75rem var(--font-code);

    &:empty {
      display: none;
    }
  }
</style>
