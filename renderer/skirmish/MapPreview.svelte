<script lang="ts">
  import type { Skirmish } from "../../engine/game/skirmish/skirmish.ts";
  import { largestSeed } from "../../engine/settlement/records.ts";
  import type { Survey } from "../../engine/game/skirmish/survey.ts";
  import type { Result } from "../../engine/rules/result.ts";
  import { pixelOf, Raster } from "../settlement/drawing/raster.ts";
  import SeatMark from "./SeatMark.svelte";

  /** Null while the seed is no seed. */
  const { skirmish }: { skirmish: Skirmish | null } = $props();

  const badSeed = `The seed must be a whole number from 0 to ${largestSeed}.`;
  const quarters = [
    ["north-west", "north", "north-east"],
    ["west", "middle", "east"],
    ["south-west", "south", "south-east"],
  ];
  /** So that a key held down asks for one map, not for all on the way. */
  const settlingMs = 100;

  let result = $state.raw<Result<Survey> | null>(null);
  let isStale = $state(true);
  const survey = $derived(skirmish && result?.ok ? result.value : null);
  const problem = $derived(
    skirmish ? (result?.ok === false ? result.reason : null) : badSeed,
  );

  $effect(() => {
    const asked = skirmish;
    isStale = asked !== null;
    if (!asked) {
      return;
    }
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const answer = await window.questhold.request("surveySkirmish", asked);
      if (isWanted) {
        result = answer;
        isStale = false;
      }
    };
    const timer = setTimeout(() => void ask(), settlingMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });

  function paint(canvas: HTMLCanvasElement, map: Survey): void {
    const palette = map.colours.map(pixelOf);
    const { image, pixels } = new Raster(new ImageData(map.width, map.height));
    map.tiles.forEach((colour, tile) => (pixels[tile] = palette[colour] ?? 0));
    canvas.width = map.width;
    canvas.height = map.height;
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  function describe({ width, height, starts }: Survey): string {
    const places = starts.map(({ x, y }, seat) => {
      const row = quarters[Math.floor((3 * y) / height)];
      return `${seat + 1} ${row?.[Math.floor((3 * x) / width)]}`;
    });
    return `Preview of the map. Seats start: ${places.join(", ")}.`;
  }
</script>

<div class="preview" aria-busy={isStale}>
  <div class="frame">
    {#if survey}
      {@const { width, height, starts } = survey}
      {@const longest = Math.max(width, height)}
      <div
        class="land"
        role="img"
        aria-label={describe(survey)}
        style:width="{(100 * width) / longest}%"
        style:height="{(100 * height) / longest}%"
      >
        <canvas {@attach (canvas: HTMLCanvasElement) => paint(canvas, survey)}
        ></canvas>
        {#each starts as { x, y }, seat (seat)}
          <div
            class="start"
            style:left="{(100 * (x + 0.5)) / width}%"
            style:top="{(100 * (y + 0.5)) / height}%"
          >
            <SeatMark {seat} />
          </div>
        {/each}
      </div>
    {:else if problem !== null}
      <p role="alert">{problem}</p>
    {/if}
  </div>
  <p class="detail" aria-live="polite">
    {#if survey}
      {survey.width} × {survey.height} tiles, {survey.starts.length} seats
    {/if}
  </p>
</div>

<style>
  .preview {
    display: grid;
    flex: 0 1 min(22rem, 44vh);
    gap: var(--space-2);
    text-align: center;
  }

  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    aspect-ratio: 1;
    border: 1px solid var(--color-edge);
    background: var(--color-page);

    p {
      padding: var(--space-5);
      text-wrap: pretty;
    }
  }

  .land {
    position: relative;
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    image-rendering: pixelated;
  }

  .start {
    position: absolute;
    translate: -50% -50%;
  }

  .detail {
    min-height: 1lh;
  }
</style>
