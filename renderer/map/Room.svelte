<script lang="ts">
  import type { MapRoom } from "../../engine/game/views.ts";
  import { isStairs, wordExits } from "./marks.ts";
  import { centreOf, roomSize } from "./sheet.ts";

  interface Props {
    room: MapRoom;
    description: string;
    isCurrent: boolean;
    isTabStop: boolean;
    onclick: () => void;
    onfocus: () => void;
    onkeydown: (event: KeyboardEvent) => void;
  }

  const { room, description, isCurrent, isTabStop, ...handlers }: Props =
    $props();

  const centre = $derived(centreOf(room));
  const words = $derived(wordExits(room));
  const twoShortLines = /^(?!.*\S{10}).{0,10}( .{1,10})?$/u;
  const isLong = $derived(!twoShortLines.test(room.name));
</script>

<button
  type="button"
  aria-label={room.name}
  aria-current={isCurrent ? "location" : undefined}
  title={`${room.name}\n${description}`}
  tabindex={isTabStop ? 0 : -1}
  style:left="{centre.x - roomSize.x / 2}rem"
  style:top="{centre.y - roomSize.y / 2}rem"
  style:width="{roomSize.x}rem"
  style:height="{roomSize.y}rem"
  {...handlers}
>
  <span class="name" class:long={isLong}>{room.name}</span>
  {#each room.exits.filter(isStairs) as { direction, to }, index (index)}
    <span class="mark stairs {direction}" class:unexplored={to === null}>
      <svg viewBox="0 0 22 10" aria-hidden="true">
        {#if direction === "up"}
          <path d="M1 9V6h3.3V3.5h3.4V1H11v8zM13.5 8l3.5-6 3.5 6z" />
        {:else}
          <path d="M1 9V1h3.3v2.5h3.4V6H11v3zM13.5 2l3.5 6 3.5-6z" />
        {/if}
      </svg>
    </span>
  {/each}
  {#if words[0]}
    <span
      class="mark word"
      class:unexplored={words[0].to === null}
      class:short={room.exits.some(({ direction }) => direction === "south")}
      data-word={words[0].direction + (words.length > 1 ? " +" : "")}
    ></span>
  {/if}
</button>

<style>
  button {
    position: absolute;
    display: grid;
    place-items: center;
    padding: 0 0.1875rem;
    border: 0.0938rem solid var(--color-line-strong);
    border-radius: var(--radius-small);
    background: var(--color-raised);
    box-shadow:
      inset 0 0 0 0.125rem var(--color-raised),
      inset 0 0 0 0.1875rem var(--color-hover),
      0 0.125rem 0.375rem var(--color-shadow);
    color: var(--color-text);
    cursor: pointer;
    transition:
      background-color var(--duration-quick),
      border-color var(--duration-quick);
  }

  button:hover {
    border-color: var(--color-accent);
    background: var(--color-hover);
  }

  button[aria-current] {
    border-color: var(--color-accent);
    background: var(--color-accent);
    box-shadow:
      inset 0 0 0 0.125rem var(--color-accent),
      inset 0 0 0 0.1875rem
        color-mix(in srgb, var(--color-on-accent) 35%, transparent),
      0 0 0 0.25rem var(--color-accent-wash),
      0 0 1.5rem 0.5rem var(--color-accent-wash);
    color: var(--color-on-accent);
  }

  button:focus-visible {
    outline: 0.1563rem solid var(--color-focus);
    outline-offset: 0.1563rem;
  }

  .name {
    display: -webkit-box;
    overflow: clip;
    /* Letters reach beyond lines set this close. */
    overflow-clip-margin: 0.1em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font: 500 var(--text-small) / 1.15 var(--font-story);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .long {
    -webkit-line-clamp: 3;
    line-clamp: 3;
    font-size: var(--text-tiny);
    line-height: 1.1;
  }

  .mark {
    position: absolute;
    display: block;
    box-sizing: border-box;
    height: 0.875rem;
    padding: 0 0.1875rem;
    border: 0.0625rem solid var(--color-line-strong);
    border-radius: var(--radius-small);
    background: var(--color-panel);
    color: var(--color-text-muted);
  }

  .unexplored {
    border-color: var(--color-guide);
    border-style: dashed;
    color: var(--color-guide);
  }

  .stairs {
    right: 0.25rem;
  }

  .up {
    top: -0.5625rem;
  }

  .down,
  .word {
    bottom: -0.5625rem;
  }

  svg {
    display: block;
    width: 1.125rem;
    height: 100%;
    fill: currentColor;
  }

  .word {
    left: 0.125rem;
    overflow: hidden;
    max-width: 3.25rem;
    font: italic var(--text-tiny) / 0.6875rem var(--font-book);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* It stops before the line that leaves the middle of the wall. */
  .short {
    max-width: 2.375rem;
  }

  /* Not text in the button, so that a room's text is its name alone. */
  .word::before {
    content: attr(data-word);
  }

  @media (forced-colors: active) {
    button[aria-current] {
      border: 0.25rem solid Highlight;
    }
  }
</style>
