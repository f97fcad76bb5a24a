<script lang="ts">
  import Diamond from "@lucide/svelte/icons/diamond";
  import House from "@lucide/svelte/icons/house";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Square from "@lucide/svelte/icons/square";
  import { untrack } from "svelte";
  import type { Settings } from "../../../electron/channels.ts";
  import {
    boundsOf,
    lensOver,
    tileAt,
    toScreen,
    toWorld,
  } from "../../../engine/settlement/geometry.ts";
  import Tool from "../../map/Tool.svelte";
  import { watchCalmly } from "../../shell/watching.svelte.ts";
  import type { Commander } from "../controls/commander.svelte.ts";
  import { keyCap } from "../controls/keys.ts";
  import { paintMiniature } from "../drawing/miniature.ts";
  import { fit, penOf } from "../drawing/pen.ts";

  interface Props {
    commander: Commander;
    keys: Settings["keys"];
    onswitch: () => void;
  }

  const { commander, keys, onswitch }: Props = $props();
  const { town, camera } = untrack(() => commander);

  let canvas: HTMLCanvasElement;
  let shownWidth = $state(0);

  /** In the page's pixels. */
  const lens = $derived(
    lensOver(town.setting, Math.max(1, shownWidth), camera.isometric),
  );
  /** What the camera sees, cut to the minimap so that all its sides show. Panning leaves its size alone, which spares a repaint. */
  const seen = $derived.by(() => {
    const corner = toWorld(camera.lens, { x: 0, y: 0 });
    const shrink = lens.scale / camera.lens.scale;
    const { x, y } = toScreen(lens, corner.x, corner.y);
    const right = x + Math.round(camera.lens.width * shrink);
    const bottom = y + Math.round(camera.lens.height * shrink);
    return boundsOf([
      { x: Math.max(0, x), y: Math.max(0, y) },
      { x: Math.min(lens.width, right), y: Math.min(lens.height, bottom) },
    ]);
  });
  const { width, height } = $derived(
    lensOver(town.setting, 1, camera.isometric),
  );

  function repaint(): void {
    const pixels = Math.max(1, Math.round(shownWidth * devicePixelRatio));
    const own = lensOver(town.setting, pixels, camera.isometric);
    fit(canvas, { width: pixels, height: Math.max(1, Math.round(own.height)) });
    paintMiniature(penOf(canvas, { willReadFrequently: true }), town, own);
  }

  watchCalmly(() => [town.edition, lens], repaint);

  function point(event: PointerEvent): void {
    const { left, top } = canvas.getBoundingClientRect();
    const world = toWorld(lens, {
      x: event.clientX - left,
      y: event.clientY - top,
    });
    if (event.type === "pointerdown" && event.button === 2) {
      commander.charging = false;
      commander.send(tileAt(world), event.shiftKey);
    } else if (event.type === "pointerdown" && commander.charging) {
      commander.charge(tileAt(world), event.shiftKey);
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
      style:translate="{seen.x}px {seen.y}px"
      style:width="{seen.width}px"
      style:height="{seen.height}px"
    ></div>
    {#each town.alerts.shown as alert (alert)}
      {@const { x, y } = toScreen(lens, alert.x + 0.5, alert.y + 0.5)}
      <div class="ping" style:left="{x}px" style:top="{y}px"></div>
    {/each}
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
  <Tool
    label="{camera.isometric ? 'View from above' : 'Isometric view'} ({keyCap(
      'view',
      keys,
    )})"
    icon={camera.isometric ? Square : Diamond}
    onclick={onswitch}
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
    will-change: translate;
  }

  .ping {
    position: absolute;
    width: 1rem;
    height: 1rem;
    border: 2px solid #ff4d40;
    border-radius: 50%;
    outline: 1px solid white;
    pointer-events: none;
    translate: -50% -50%;

    @media (prefers-reduced-motion: no-preference) {
      animation: ping 0.7s 3 ease-out;
    }
  }

  @keyframes ping {
    from {
      scale: 3;
    }
  }
</style>
