<script lang="ts">
  import type { Diagnostic } from "../../engine/pack/diagnostic.ts";
  import Paged from "./Paged.svelte";
  import Problem from "./Problem.svelte";

  interface Props {
    problems: readonly Diagnostic[];
    onopen: (file: string) => void;
  }

  const { problems, onopen }: Props = $props();

  const errorsFirst = $derived(
    problems.toSorted((a, b) => a.severity.localeCompare(b.severity)),
  );
</script>

<div>
  <Paged label="Problems" entries={errorsFirst}>
    {#snippet row(problem: Diagnostic)}
      <Problem {problem} onopen={() => onopen(problem.file)} />
    {/snippet}
  </Paged>
</div>

<style>
  div {
    max-height: min(22rem, 36vh);
    padding: 0 var(--space-3);
    overflow-y: auto;
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
  }
</style>
