<!-- The counters, level and turn of a status bar. A settlement's has less room, and a clock for its turns. -->
<script lang="ts">
  import type { HudView } from "../../engine/game/views.ts";

  const { hud }: { hud: HudView } = $props();
  const stacked = $derived(hud.settlement !== null);
</script>

{#snippet figure(label: string, value: number)}
  <p class={["figure", { stacked }]}>
    <span class="caption">{label}</span>
    {value}
  </p>
{/snippet}

{#each hud.counters as { id, label, value } (id)}
  {@render figure(label, value)}
{/each}
{#if hud.level}
  {@const { number, title, xp, from, next } = hud.level}
  {@const experience = `${xp}${next === null ? "" : ` / ${next}`} XP`}
  <div class={["figure", { stacked }]} title={stacked ? experience : null}>
    <span class="caption">Level {number}</span>
    {title}
    {#if !stacked}<span class="xp">{experience}</span>{/if}
    <progress
      aria-label="Experience"
      value={next === null ? 1 : xp - from}
      max={next === null ? 1 : next - from}
    ></progress>
  </div>
{/if}
{#if !stacked}{@render figure("Turn", hud.turn)}{/if}

<style>
  .figure {
    position: relative;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  .stacked {
    display: grid;
    margin-right: var(--space-1);
  }

  :not(.stacked) > .caption {
    margin-right: var(--space-1);
  }

  .xp {
    margin-left: var(--space-1);
    color: var(--color-text-muted);
    font-size: var(--text-tiny);
    font-weight: 400;
  }

  progress {
    position: absolute;
    bottom: -0.25rem;
    left: 0;
    height: 0.125rem;
  }
</style>
