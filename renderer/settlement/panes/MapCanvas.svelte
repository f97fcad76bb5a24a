<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { watch } from "../../shell/watching.svelte.ts";
  import type { Commander } from "../controls/commander.svelte.ts";
  import { listenToMouse } from "../controls/mouse.ts";
  import type { Scrolling } from "../controls/scrolling.svelte.ts";
  import { Painter } from "../drawing/painter.ts";
  import type { Sprites } from "../drawing/sprites.ts";

  interface Props {
    commander: Commander;
    sprites: Sprites;
    scrolling: Scrolling;
    /** The clock is running. */
    running: boolean;
    edgeScrolling: boolean;
  }

  const { commander, sprites, scrolling, running, edgeScrolling }: Props =
    $props();
  const { camera, town, chosen } = untrack(() => commander);

  /** In the page's pixels a second. */
  const scrollSpeed = 900;
  let canvas: HTMLCanvasElement;
  let painter: Painter | undefined;
  let request: number | undefined;
  /** Null after a rest, which must not count as one long frame. */
  let lastFrame: number | null = null;
  let beat = 0;
  let byKeyboard = $state(false);

  const ghostPlace = $derived(JSON.stringify(commander.ghost?.orders));

  export function focus(): void {
    canvas.focus();
  }

  function wake(): void {
    request ??= requestAnimationFrame(drawFrame);
  }

  function drawFrame(now: number): void {
    const seconds = lastFrame === null ? 1 / 60 : (now - lastFrame) / 1000;
    const { heading } = scrolling;
    request = undefined;
    if (heading) {
      const distance = scrollSpeed * Math.min(seconds, 0.1) * camera.density;
      commander.pan(heading.x * distance, heading.y * distance);
    }
    beat += running ? seconds : 0;
    const { moving, lively } =
      painter?.paint(now, prefersReducedMotion.current ? null : beat) ?? {};
    lastFrame = heading || moving || (lively && running) ? now : null;
    if (lastFrame !== null) {
      wake();
    }
  }

  // Frames are drawn only while something moves, and after one of these has changed.
  watch(() => [camera.lens, scrolling.heading, town.edition, running], wake);
  watch(() => [chosen.selection, commander.box, commander.mark], wake);
  watch(() => [ghostPlace, commander.ghost?.placement], wake);

  watch(
    () => [commander.ghost, ghostPlace],
    () => commander.checkGhost(),
  );

  function mount(element: HTMLCanvasElement): () => void {
    painter = new Painter(element, commander, sprites);
    const observer = new ResizeObserver(([entry]) => {
      const [size] = entry?.devicePixelContentBoxSize ?? [];
      if (entry && size && size.inlineSize > 0 && size.blockSize > 0) {
        const screen = { width: size.inlineSize, height: size.blockSize };
        camera.resize(screen, screen.width / entry.contentRect.width);
      }
    });
    observer.observe(element, { box: "device-pixel-content-box" });
    const stopListening = listenToMouse(element, commander);
    // After a reload, the author may be busy in the workshop.
    if (document.activeElement === document.body) {
      element.focus({ focusVisible: false });
    }
    return () => {
      observer.disconnect();
      stopListening();
      cancelAnimationFrame(request ?? 0);
    };
  }
</script>

<svelte:document
  onpointermove={(event: PointerEvent) =>
    edgeScrolling && scrolling.point(event, canvas)}
/>
<svelte:body onpointerleave={() => scrolling.leaveEdge()} />

<!-- Scripts find a tile by the data: where the world's origin is, and a tile's side, in the canvas's pixels. -->
<!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role (it has keys of its own) -->
<canvas
  bind:this={canvas}
  class={{ aiming: commander.isArmed || commander.foe }}
  role="application"
  aria-label="The land"
  tabindex="0"
  onfocus={() => (byKeyboard = canvas.matches(":focus-visible"))}
  onblur={() => (byKeyboard = false)}
  onpointerenter={() => (byKeyboard = false)}
  data-left={camera.lens.left}
  data-top={camera.lens.top}
  data-scale={camera.lens.scale}
  data-isometric={camera.lens.isometric}
  {@attach (element: HTMLCanvasElement) => untrack(() => mount(element))}
></canvas>
{#if byKeyboard && !commander.pointer}<div class="sight"></div>{/if}

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    outline: 0;
    touch-action: none;
  }

  .aiming {
    cursor: crosshair;
  }

  /* The keys act on the middle of the view while the pointer is elsewhere. */
  .sight {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 1rem;
    height: 1rem;
    border: 2px solid var(--color-focus);
    border-radius: 50%;
    outline: 2px solid var(--color-raised);
    pointer-events: none;
    translate: -50% -50%;
  }
</style>
