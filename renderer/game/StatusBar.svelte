<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import type { HudView } from "../../engine/game/views.ts";

  const { hud, busy }: { hud: HudView; busy: boolean } = $props();
</script>

<section aria-label="Status" aria-busy={busy}>
  <p class="place truncated">{hud.scene.place}</p>
  <p class="objective" title={hud.objective}>
    {#if hud.objective !== null}
      <Flag /><span class="spoken">Objective:</span>
      <span class="truncated">{hud.objective}</span>
    {/if}
  </p>
  {#each hud.counters as counter (counter.id)}
    <p class="figure">
      <span class="caption">{counter.label}</span>
      {counter.value}
    </p>
  {/each}
  {#if hud.level}
    {@const { number, title, xp, from, next } = hud.level}
    <div class="level">
      <p class="figure">
        <span class="caption">Level {number}</span>
        {title}
        <span class="xp">
          {xp}{next === null ? "" : ` / ${next}`} XP
        </span>
      </p>
      <progress
        aria-label="Experience"
        value={next === null ? 1 : xp - from}
        max={next === null ? 1 : next - from}
      ></progress>
    </div>
  {/if}
  <p class="figure"><span class="caption">Turn</span> {hud.turn}</p>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 var(--space-5);
    align-items: center;
    min-width: 0;
    font-size: var(--text-small);

    @container screen (width < 46rem) or (height < 26rem) {
      flex-wrap: nowrap;
      overflow: auto hidden;

      .place,
      .objective {
        flex: none;
        max-width: none;
      }
    }
  }

  .place {
    max-width: 40%;
    font: 550 1.1875rem / 1.6 var(--font-book);
  }

  .objective {
    display: flex;
    flex: 1 1 6rem;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    color: var(--color-text-muted);

    :global(.lucide) {
      color: var(--color-accent);
    }
  }

  .figure {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  .caption {
    margin-right: var(--space-1);
  }

  .xp {
    margin-left: var(--space-1);
    color: var(--color-text-muted);
    font-size: var(--text-tiny);
    font-weight: 400;
  }

  .level {
    position: relative;
  }

  progress {
    position: absolute;
    bottom: -0.25rem;
    height: 0.125rem;
  }
</style>
