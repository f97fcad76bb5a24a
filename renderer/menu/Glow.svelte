<!--
  The cover, drawn small, blurred and then stretched, lights the whole room. A CSS
  filter would blur it at its stretched size, which takes longer than all the rest.
-->
<script lang="ts">
  import type { GameCard } from "../../electron/channels.ts";
  import { coverAddress } from "./asset-address.ts";
  import { bindingHue } from "./binding-hue.ts";

  const { game }: { game: GameCard } = $props();

  const address = $derived(coverAddress(game));
  const hue = $derived(bindingHue(game.title));

  /** The cover's place on the canvas, with room around it for the blur. */
  const place = [12, 12, 52, 65] as const;

  function paint(canvas: HTMLCanvasElement): () => void {
    const cloth = `oklch(0.28 0.055 ${hue})`;
    const source = address;
    const picture = new Image();
    const draw = (): void => {
      const pen = canvas.getContext("2d", { willReadFrequently: true });
      if (!pen) {
        return;
      }
      pen.reset();
      pen.filter = "blur(4px) saturate(1.5)";
      if (picture.naturalWidth > 0) {
        pen.drawImage(picture, ...place);
      } else {
        pen.fillStyle = cloth;
        pen.fillRect(...place);
      }
    };
    // The menu is drawn first.
    const waiting = requestIdleCallback(() => {
      if (source === null) {
        draw();
      } else {
        picture.onload = picture.onerror = draw;
        picture.src = source;
      }
    });
    return () => {
      cancelIdleCallback(waiting);
      picture.onload = picture.onerror = null;
    };
  }
</script>

<canvas aria-hidden="true" width="76" height="89" {@attach paint}></canvas>

<style>
  canvas {
    position: fixed;
    top: 50%;
    left: 68%;
    width: 140vmax;
    height: 110vmax;
    opacity: var(--glow-strength);
    pointer-events: none;
    translate: -50% -50%;
  }
</style>
