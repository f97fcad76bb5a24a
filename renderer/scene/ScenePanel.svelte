<!-- All that the mouse needs in order to play: exits, things, and the verbs that take no noun. -->
<script lang="ts">
  import Backpack from "@lucide/svelte/icons/backpack";
  import Eye from "@lucide/svelte/icons/eye";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { Command, SceneView } from "../../engine/game/views.ts";
  import Compass from "./Compass.svelte";
  import Things from "./Things.svelte";

  interface Props {
    scene: SceneView;
    canUndo: boolean;
    oncommand: (command: Command) => void;
    onnoun: (noun: string, source: HTMLElement) => void;
  }

  const { scene, canUndo, oncommand, onnoun }: Props = $props();

  function act(verb: string, direction?: string): void {
    oncommand({
      type: "act",
      action: direction === undefined ? { verb } : { verb, direction },
    });
  }
</script>

<div class="scene">
  <Compass
    exits={scene.exits}
    ongo={(direction: string) => act("go", direction)}
  />
  <div class="lists">
    <Things
      label="Nearby"
      things={scene.nearby}
      none={scene.dark ? "Too dark to see" : "Nothing of note"}
      {onnoun}
    />
    <Things label="Carrying" things={scene.inventory} none="Nothing" {onnoun} />
  </div>
  <div class="verbs" role="group" aria-label="Actions">
    <button class="button small quiet" onclick={() => act("look")}>
      <Eye /> Look
    </button>
    <button class="button small quiet" onclick={() => act("inventory")}>
      <Backpack /> Inventory
    </button>
    <button class="button small quiet" onclick={() => act("wait")}>
      <Hourglass /> Wait
    </button>
    <button
      class="button small quiet"
      disabled={!canUndo}
      onclick={() => oncommand({ type: "undo" })}
    >
      <Undo /> Undo
    </button>
    <button
      class="button small quiet"
      onclick={() => oncommand({ type: "hint" })}
    >
      <Lightbulb /> Hint
    </button>
  </div>
</div>

<style>
  .scene {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: start;
    justify-content: space-between;
  }

  .lists {
    display: grid;
    flex: 1 1 14rem;
    grid-template-columns: 3fr 2fr;
    gap: var(--space-3);
  }

  .verbs {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(3, auto);

    button {
      min-height: 1.5rem;
      justify-content: start;
      font-size: 0.75rem;
    }
  }
</style>
