<script lang="ts">
  import type { Line } from "./lines.ts";
  import { cellSize, centreOf, type Box } from "./sheet.ts";

  interface Props {
    lines: readonly Line[];
    cells: Box;
    current: string | undefined;
  }

  const { lines, cells, current }: Props = $props();
  const id = $props.id();

  const corner = $derived(centreOf({ x: cells.west, y: cells.north }));
  const width = $derived((cells.east - cells.west) * cellSize.x);
  const height = $derived((cells.south - cells.north) * cellSize.y);

  function endOf({ kind, oneWay }: Line): string | undefined {
    if (oneWay) return `url(#${id}-arrow)`;
    const isStub = kind === "unexplored" || kind === "distant";
    return isStub ? `url(#${id}-${kind})` : undefined;
  }
</script>

<svg
  aria-hidden="true"
  viewBox="{corner.x} {corner.y} {width} {height}"
  style:left="{corner.x}rem"
  style:top="{corner.y}rem"
  style:width="{width}rem"
  style:height="{height}rem"
>
  <defs>
    <pattern
      id="{id}-grid"
      patternUnits="userSpaceOnUse"
      width={cellSize.x / 6}
      height={cellSize.y / 4}
    >
      <circle class="grid" cx={cellSize.x / 12} cy={cellSize.y / 8} r="0.06" />
    </pattern>
    <marker id="{id}-arrow" orient="auto" markerUnits="userSpaceOnUse">
      <path class="end" d="M0.03 0l-0.62 0.3l0.14 -0.3l-0.14 -0.3z" />
    </marker>
    <marker id="{id}-distant" markerUnits="userSpaceOnUse">
      <circle class="end" r="0.17" />
    </marker>
    <marker id="{id}-unexplored" markerUnits="userSpaceOnUse">
      <circle class="end open" r="0.19" />
    </marker>
  </defs>
  <rect x={corner.x} y={corner.y} {width} {height} fill="url(#{id}-grid)" />
  {#each lines as line (line.key)}
    <path
      class="line {line.kind}"
      class:near={current !== undefined && line.rooms.includes(current)}
      d={line.path}
      marker-end={endOf(line)}
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    max-width: none;
  }

  marker {
    overflow: visible;
  }

  .grid {
    fill: var(--color-hover);
  }

  .line {
    fill: none;
    stroke: var(--color-line-strong);
    stroke-width: 0.125;
  }

  .near {
    stroke: var(--color-accent);
  }

  .passage {
    stroke-dasharray: 0 0.27;
    stroke-linecap: round;
    stroke-width: 0.15;
  }

  .unexplored {
    stroke: var(--color-guide);
    stroke-width: 0.1;
  }

  .end {
    fill: context-stroke;
  }

  .open {
    fill: var(--color-panel);
    stroke: context-stroke;
    stroke-width: 0.09;
  }
</style>
