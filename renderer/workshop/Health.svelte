<!-- How the files on disk stand to the game that is playing. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { Diagnostic } from "../../engine/pack/diagnostic.ts";
  import { countProblems, hasError } from "./problem-count.ts";
  import Problems from "./Problems.svelte";

  interface Props {
    problems: readonly Diagnostic[];
    /** When the files were last read again, if they have been. */
    reloadedAt: number | undefined;
    onopen: (file: string) => void;
  }

  const { problems, reloadedAt, onopen }: Props = $props();

  const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
  const broken = $derived(hasError(problems));
  const clean = $derived(problems.length === 0);
  let showsWarnings = $state(true);

  const news = $derived.by(() => {
    if (broken) {
      return "The last good version is playing on.";
    }
    return reloadedAt === undefined
      ? "Edits show as you save them."
      : `Reloaded at ${clock.format(reloadedAt)}`;
  });
</script>

<div class={["health", { broken, clean }]}>
  <div class="summary">
    <p role="status">
      {#if broken}<CircleX />{:else if clean}<CircleCheck
        />{:else}<TriangleAlert />{/if}
      <strong>{countProblems(problems)}</strong>
      <span class="detail">{news}</span>
    </p>
    {#if !broken && !clean}
      <button
        class="button small quiet"
        aria-label="{showsWarnings ? 'Hide' : 'Show'} warnings"
        onclick={() => (showsWarnings = !showsWarnings)}
      >
        {showsWarnings ? "Hide" : "Show"}
      </button>
    {/if}
  </div>
  {#if broken || (!clean && showsWarnings)}
    <Problems {problems} {onopen} />
  {/if}
</div>

<style>
  .health {
    --tone: var(--color-accent);

    display: grid;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--color-line);
    font-size: var(--text-small);
  }

  .clean {
    --tone: var(--color-success);
  }

  .broken {
    --tone: var(--color-danger);

    padding-bottom: var(--space-3);
    background: color-mix(in srgb, var(--tone) 7%, transparent);
  }

  .summary,
  p {
    display: flex;
    column-gap: var(--space-2);
    align-items: center;
    min-height: 1.625rem;
  }

  p {
    flex: 1;
    flex-wrap: wrap;
    color: var(--tone);
  }

  strong {
    font-weight: 600;
  }
</style>
