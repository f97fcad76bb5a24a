<script lang="ts">
  import CircleX from "@lucide/svelte/icons/circle-x";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { Diagnostic } from "../../engine/pack/diagnostic.ts";
  import { excerptOf } from "./excerpt.ts";

  const { problem, onopen }: { problem: Diagnostic; onopen: () => void } =
    $props();
  const id = $props.id();
  const { file, line, column, severity, message, source } = $derived(problem);
</script>

<div class={["problem", severity]}>
  <p class="place" {id}>
    {#if severity === "error"}<CircleX />{:else}<TriangleAlert />{/if}
    <code>
      {file}<span class="position">:{line}:{column}:</span>
      {severity}:
    </code>
  </p>
  <p class="message">{message}</p>
  {#if source !== undefined}
    {@const { before, marked, after } = excerptOf(
      source,
      problem.sourceColumn ?? column,
    )}
    <p class="source">
      <span class="number" aria-hidden="true">{line}</span>
      <code>{before}<mark>{marked}</mark>{after}</code>
    </p>
  {/if}
  <button class="button small" aria-describedby={id} onclick={onopen}>
    Open file
  </button>
</div>

<style>
  .problem {
    --tone: var(--color-accent);

    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding: var(--space-2) 0 var(--space-3);
    font-size: var(--text-small);
  }

  .error {
    --tone: var(--color-danger);
  }

  code,
  .number {
    font: 0.75rem / 1.6 var(--font-code);
  }

  .place,
  .source {
    display: flex;
    gap: var(--space-2);
  }

  .place {
    align-items: center;
    color: var(--tone);
  }

  .position {
    display: inline-block;
  }

  button {
    grid-area: 1 / 2;
  }

  .message,
  .source {
    grid-column: 1 / -1;
  }

  .source {
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-backdrop);

    code {
      tab-size: 4;
      white-space: break-spaces;
    }
  }

  .number {
    flex: none;
    padding-right: var(--space-2);
    border-right: 1px solid var(--color-line);
    color: var(--color-text-muted);
    user-select: none;
  }

  mark {
    padding: 0.0625rem;
    border-radius: 0.125rem;
    background: var(--tone);
    color: var(--color-on-accent);
    font-weight: 700;

    &:empty {
      display: none;
    }
  }
</style>
