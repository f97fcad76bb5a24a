<script lang="ts">
  import type { Panel } from "../../../engine/game/views.ts";
  import type { Sprite } from "../drawing/sprite.ts";
  import Picture from "./Picture.svelte";

  interface Props {
    gauge: Panel["gauges"][number];
    picture: Sprite | undefined;
  }

  const { gauge, picture }: Props = $props();
  const { label, value, max } = $derived(gauge);
</script>

<li>
  <p>
    {#if picture}<Picture {picture} name={label} />{/if}
    <span class="label truncated">{label}</span>
    <span class="value">{value}{max === null ? "" : `/${max}`}</span>
  </p>
  {#if max !== null}
    <progress aria-hidden="true" {value} max={max || 1}></progress>
  {/if}
</li>

<style>
  p {
    --size: 1rem;

    display: flex;
    gap: var(--space-1);
    align-items: center;
    height: 1rem;
    font-size: var(--text-tiny);
  }

  .label {
    flex: 1;
    color: var(--color-text-muted);
  }

  .value {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  progress {
    height: 0.1875rem;
  }
</style>
