<script lang="ts">
  import type { HudView } from "../../engine/game/views.ts";
  import Aim from "./Aim.svelte";
  import Figures from "./Figures.svelte";

  const { hud, busy }: { hud: HudView; busy: boolean } = $props();
</script>

<section class="status-bar" aria-label="Status" aria-busy={busy}>
  <p class="place truncated">{hud.scene.place}</p>
  <div class="objective"><Aim objective={hud.objective} /></div>
  <Figures {hud} />
</section>

<style>
  section {
    gap: 0 var(--space-5);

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
    flex: 1 1 6rem;
    min-width: 0;
    color: var(--color-text-muted);
  }
</style>
