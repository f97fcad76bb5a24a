<!-- The verdict in one line. While this is drawn, each version of the pack is solved. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleQuestion from "@lucide/svelte/icons/circle-question-mark";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import type { Playthrough } from "../../game/playthrough.svelte.ts";
  import { watch } from "../../shell/watching.svelte.ts";

  const { playthrough }: { playthrough: Playthrough } = $props();
  const { workshop } = $derived(playthrough);
  const { solving } = $derived(workshop);
  const { isRunning, progress, failure, solution } = $derived(solving);

  const icons = {
    sound: CircleCheck,
    faulty: CircleX,
    unknown: CircleQuestion,
  };
  const tone = $derived(solution?.summary.tone ?? "unknown");
  const Icon = $derived(icons[tone]);

  watch(
    () => [workshop.reload, playthrough.transcript],
    () => void solving.run(),
  );

  // One button throughout, so that it keeps the focus.
  const action = $derived.by(() => {
    if (isRunning) {
      return { label: "Cancel", run: () => solving.cancel() };
    }
    return solution
      ? { label: "Details", run: () => (workshop.part = "Verdict") }
      : { label: "Solve", run: () => void solving.run() };
  });
</script>

<div role="group" aria-label="Solver">
  {#if isRunning}
    <label class="detail">
      <span class="truncated">{progress?.stage ?? "Solving"}…</span>
      <progress value={(progress?.step ?? 1) - 1} max={progress?.steps ?? 1}
      ></progress>
    </label>
  {/if}
  <p class={[tone, { spoken: isRunning }]} aria-live="polite">
    {#if !isRunning}<Icon /> {solution?.summary.text ?? failure}{/if}
  </p>
  <button class="button small quiet" onclick={action.run}>
    {action.label}
  </button>
</div>

<style>
  div,
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  div {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--color-line);
    font-size: var(--text-small);
  }

  label,
  p {
    flex: 1;
    min-width: 0;
  }

  label {
    display: grid;
    gap: 0.125rem;
  }

  p {
    color: var(--color-accent);
    font-weight: 600;
  }

  .sound {
    color: var(--color-success);
  }

  .faulty {
    color: var(--color-danger);
  }
</style>
