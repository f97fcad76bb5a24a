<script lang="ts">
  import type { StockView } from "../../../engine/game/views.ts";
  import type { Sprite } from "../drawing/sprite.ts";
  import Picture from "./Picture.svelte";

  interface Props {
    stock: StockView;
    picture: Sprite | undefined;
  }

  const { stock, picture }: Props = $props();
  const { name, amount, capacity, trend } = $derived(stock);
  const change = $derived(`${trend < 0 ? "−" : "+"}${Math.abs(trend)}`);
  const words = $derived(
    `${name}: ${amount} of ${capacity}, ${change} a minute`,
  );
</script>

<li title={words}>
  <span class="spoken">{words}</span>
  <Picture {picture} {name} />
  <div aria-hidden="true">
    <p>
      <strong class={{ full: amount >= capacity }}>{amount}</strong>
      {#if trend !== 0}
        <small class={trend < 0 ? "falling" : "rising"}>{change}</small>
      {/if}
    </p>
    <small>of {capacity}</small>
  </div>
</li>

<style>
  li {
    --size: 1.75rem;

    display: flex;
    gap: 0.375rem;
    align-items: center;
    white-space: nowrap;
  }

  /* Wide enough that a trend which comes and goes moves nothing. */
  div {
    display: grid;
    min-width: 3.5rem;
    line-height: 1.15;
  }

  strong {
    font-size: var(--text-body);
    font-weight: 600;
  }

  small {
    color: var(--color-text-muted);
    font-size: var(--text-tiny);
  }

  .full {
    color: var(--color-accent);
  }

  .rising {
    color: var(--color-success);
  }

  .falling {
    color: var(--color-danger);
  }

  @container screen (width < 92rem) {
    li {
      --size: 1.375rem;

      gap: var(--space-1);
    }
  }
</style>
