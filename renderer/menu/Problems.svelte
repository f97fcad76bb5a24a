<script lang="ts">
  import type { Diagnostic } from "../../engine/pack/diagnostic.ts";

  const { problems }: { problems: readonly Diagnostic[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<ul aria-label="Problems" tabindex="0">
  {#each problems as { file, line, column, severity, message }, index (index)}
    <li class={severity}>
      <code>{file}:{line}:{column}: {severity}:</code>
      {message}
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 11rem;
    overflow-y: auto;
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
    font-size: var(--text-small);
  }

  li {
    padding: var(--space-2) var(--space-3);
    contain-intrinsic-height: auto 2rem;
    content-visibility: auto;

    & + & {
      border-top: 1px solid var(--color-line);
    }
  }

  code {
    color: var(--color-accent);
    font: 0.95em var(--font-code);
  }

  .error code {
    color: var(--color-danger);
  }
</style>
