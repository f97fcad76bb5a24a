<script lang="ts">
  /** In degrees. The short points come first, to lie under the long. */
  const angles = [45, 135, 225, 315, 0, 90, 180, 270];
</script>

<svg viewBox="-20 -27 40 47" aria-hidden="true">
  <circle r="10" />
  {#each angles as angle (angle)}
    <g transform="rotate({angle}) scale({angle % 90 === 0 ? 1 : 0.62})">
      <path class="lit" d="M0 0L-3-3L0-17z" />
      <path class="shaded" d="M0 0L3-3L0-17z" />
    </g>
  {/each}
  <path d="M-2.2-20v-6l4.4 6v-6" />
</svg>

<style>
  svg {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    width: 2.5rem;
    opacity: 0.55;
    fill: none;
    stroke: var(--color-line-strong);
    stroke-linejoin: round;
    stroke-width: 0.8;
  }

  .lit {
    fill: var(--color-panel);
  }

  .shaded {
    fill: var(--color-line-strong);
  }
</style>
