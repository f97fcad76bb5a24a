<script lang="ts">
  import House from "@lucide/svelte/icons/house";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import type { Settings } from "../../../electron/channels.ts";
  import { tileAt, toWorld } from "../../../engine/settlement/geometry.ts";
  import Tool from "../../map/Tool.svelte";
  import type { Commander } from "../controls/commander.svelte.ts";
  import { keyCap } from "../controls/keys.ts";
  import { paintMiniature } from "../drawing/miniature.ts";
  import { penOf } from "../drawing/pen.ts";
  import { watchCalmly } from "../watching.svelte.ts";

  const { commander, keys }: { commander: Commander; keys: Settings["keys"] } =
    $props();
  const { town, camera } = untrack(() => commander);
  const { width, height } = town.setting;

  let canvas: HTMLCanvasElement;
  let shownWidth = $state(0);

  const corner = $derived(toWorld(camera.lens, { x: 0, y: 0 }));
  const percent = (tiles: number, of: number): string =>
    `${(100 * tiles) / of}%`;

  function repaint(): void {
    canvas.width = Math.max(1, Math.round(shownWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round((canvas.width * height) / width));
    paintMiniature(penOf(canvas), town);
  }

  watchCalmly(() => [town.edition, shownWidth], repaint);

  function point(event: PointerEvent): void {
    const box = canvas.getBoundingClientRect();
    const world = {
      x: ((event.clientX - box.left) / box.width) * width,
      y: ((event.clientY - box.top) / box.height) * height,
    };
    if (event.type === "pointerdown" && event.button === 2) {
      commander.send(tileAt(world), event.shiftKey);
    } else if (event.type === "pointerdown") {
      canvas.setPointerCapture(event.pointerId);
    }
    if (canvas.hasPointerCapture(event.pointerId)) {
      commander.lookAt(world);
    }
  }
</script>

<div class="room">
  <div
    class="frame"
    style:--shape={width / height}
    role="img"
    aria-label="The whole land"
    bind:clientWidth={shownWidth}
  >
    <canvas
      bind:this={canvas}
      onpointerdown={point}
      onpointermove={point}
      onmousedown={(event) => event.preventDefault()}
      oncontextmenu={(event) => event.preventDefault()}
    ></canvas>
    <div
      class="view"
      style:left={percent(corner.x, width)}
      style:top={percent(corner.y, height)}
      style:width={percent(camera.lens.width / camera.lens.scale, width)}
      style:height={percent(camera.lens.height / camera.lens.scale, height)}
    ></div>
  </div>
</div>
<div class="tools">
  <Tool
    label="Zoom in ({keyCap('zoomIn', keys)})"
    icon={Plus}
    onclick={() => commander.zoom(1)}
  />
  <Tool
    label="Zoom out ({keyCap('zoomOut', keys)})"
    icon={Minus}
    onclick={() => commander.zoom(-1)}
  />
  <Tool
    label="Go home ({keyCap('home', keys)})"
    icon={House}
    onclick={() => commander.goHome()}
  />
</div>

<style>
  .room,
  .tools {
    position: absolute;
    display: grid;
    place-content: center;
  }

  .room {
    inset: var(--space-1) 2.5rem;
    container-type: size;
  }

  .tools {
    inset: 0 var(--space-2) 0 auto;
  }

  .frame {
    position: relative;
    width: min(100cqw, 100cqh * var(--shape));
    aspect-ratio: var(--shape);
    overflow: hidden;
    border-radius: var(--radius-small);
    outline: 1px solid var(--color-edge);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: pointer;
    touch-action: none;
  }

  /* It lies on the map's own colours, which no theme changes. */
  .view {
    position: absolute;
    border: 1.5px solid white;
    outline: 1px solid #0008;
    pointer-events: none;
  }
</style>
