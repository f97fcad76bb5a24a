<script lang="ts">
  import type { GameCard } from "../../electron/channels.ts";
  import { coverAddress } from "./asset-address.ts";
  import { bindingHue } from "./binding-hue.ts";

  const { game }: { game: GameCard } = $props();

  const address = $derived(coverAddress(game));
  let unreadable = $state<string | null>(null);
</script>

<div class="cover" aria-hidden="true">
  {#if address !== null && address !== unreadable}
    <img
      src={address}
      alt=""
      loading="lazy"
      draggable="false"
      onerror={() => (unreadable = address)}
    />
  {:else}
    <div class="binding" style:--hue={bindingHue(game.title)}>
      <span class="title" data-title={game.title}></span>
    </div>
  {/if}
</div>

<style>
  .cover {
    aspect-ratio: 4 / 5;
    overflow: hidden;
    border-radius: inherit;
    container-type: size;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .binding {
    --gilt: #e3c385;

    display: flex;
    flex-direction: column;
    gap: 6cqw;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 16cqw;
    outline: 1.2cqw double color-mix(in srgb, var(--gilt) 60%, transparent);
    outline-offset: -8cqw;
    background:
      linear-gradient(90deg, #0006, #fff1 2.5%, #0004 4%, transparent 7%),
      radial-gradient(
        at 50% 35%,
        oklch(0.38 0.07 var(--hue)),
        oklch(0.2 0.04 var(--hue))
      );
    color: var(--gilt);

    &::before,
    &::after {
      flex: none;
      width: 2.4cqw;
      height: 2.4cqw;
      background: currentColor;
      content: "";
      rotate: 45deg;
    }
  }

  .title {
    overflow: hidden;
    font: 500 9.5cqw / 1.2 var(--font-book);
    text-align: center;
    text-wrap: balance;

    &::before {
      content: attr(data-title);
    }
  }
</style>
