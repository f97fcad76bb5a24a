<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import type { TraceEntry } from "../../engine/game/workshop/view.ts";

  const { rule }: { rule: TraceEntry } = $props();

  const verdicts: Record<TraceEntry["kind"], [yes: string, no: string]> = {
    reaction: ["Fired", "Did not fire"],
    trigger: ["Fired", "Did not fire"],
    exit: ["Taken", "Not taken"],
    objective: ["Met", "Not met"],
    ending: ["Reached", "Not reached"],
  };
</script>

<div class="rule">
  <p class="caption">{rule.kind}</p>
  <p class={["verdict", { fired: rule.fired }]}>
    {verdicts[rule.kind][rule.fired ? 0 : 1]}
  </p>
  <code>{rule.subject}</code>
  <p class="detail">{rule.reason}</p>
  {#each rule.conditions as { text, holds }, index (index)}
    <p class={["condition", { holds }]}>
      {#if holds}<Check />{:else}<X />{/if}
      <code>{text}</code>
      <span>{holds ? "holds" : "does not hold"}</span>
    </p>
  {/each}
</div>

<style>
  .rule {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.125rem var(--space-2);
    align-items: center;
    padding: var(--space-2) 0 var(--space-3);
    font-size: var(--text-small);

    > :nth-child(n + 3) {
      grid-column: 1 / -1;
    }
  }

  code {
    font: 0.75rem / 1.5 var(--font-code);
  }

  .verdict {
    padding: 0 var(--space-2);
    border: 1px dashed var(--color-line-strong);
    border-radius: 1rem;
    color: var(--color-text-muted);
    font-size: var(--text-tiny);
    font-weight: 600;
  }

  .fired {
    border-color: transparent;
    background: var(--color-success);
    color: var(--color-on-accent);
  }

  .condition {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-top: 0.125rem;
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius-small);
    background: var(--color-page);
    color: var(--color-danger);

    &.holds {
      color: var(--color-success);
    }

    code {
      flex: 1;
      color: var(--color-text);
    }

    span {
      flex: none;
      font-size: var(--text-tiny);
    }
  }
</style>
