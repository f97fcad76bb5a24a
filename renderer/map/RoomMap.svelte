<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import LocateFixed from "@lucide/svelte/icons/locate-fixed";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Scan from "@lucide/svelte/icons/scan";
  import { tick, untrack } from "svelte";
  import type { MapRoom } from "../../engine/game/views.ts";
  import { Camera } from "./camera.svelte.ts";
  import { panAndZoom } from "./gestures.ts";
  import Lines from "./Lines.svelte";
  import { linesOf } from "./lines.ts";
  import { describeExits } from "./marks.ts";
  import { nearest, nextInColumn, nextInReading } from "./neighbour.ts";
  import type { RoomMap } from "./room-map.svelte.ts";
  import Room from "./Room.svelte";
  import Rose from "./Rose.svelte";
  import { boxAround } from "./sheet.ts";
  import Tool from "./Tool.svelte";

  interface Props {
    map: RoomMap;
    ontravel: (room: string) => void;
  }

  const { map, ontravel }: Props = $props();

  const zoomStep = 1.25;
  const camera = new Camera();
  let sheet = $state<HTMLElement>();
  let paneRect = $state.raw<DOMRectReadOnly>();
  let remRect = $state.raw<DOMRectReadOnly>();

  const currentId = $derived(map.current?.id);
  /** The room that the view is about, and the one Tab stop. Each move of the player resets it. */
  let cursorId = $derived(currentId);
  const cursor = $derived(map.atlas.room(cursorId ?? null) ?? map.current);
  const floor = $derived(cursor?.floor ?? 0);
  const floors = $derived(map.atlas.floors());
  const floorRooms = $derived(map.atlas.roomsOn(floor));
  const bounds = $derived(boxAround(floorRooms));
  const drawn = $derived(
    map.atlas.roomsReaching(floor, camera.cells, cursor?.id),
  );

  $effect(() => {
    if (!paneRect || !remRect?.width) return;
    camera.size = {
      x: paneRect.width / remRect.width,
      y: paneRect.height / remRect.width,
    };
    untrack(showCursor);
    camera.glides = false;
  });

  let shownFloor: number | undefined;
  $effect(() => {
    if (!cursor) return;
    const [room, box] = [cursor, bounds];
    untrack(() => camera.show(room, box));
    // Another floor is another sheet: there is nothing to glide over.
    if (floor !== shownFloor) camera.glides = false;
    shownFloor = floor;
  });

  function showCursor(): void {
    if (cursor) camera.show(cursor, bounds);
  }

  function floorName(): string {
    const count = Math.abs(floor);
    if (count === 0) return "Main floor";
    return `${count} ${count === 1 ? "floor" : "floors"} ${floor > 0 ? "up" : "down"}`;
  }

  function nextFloor(step: number): number | undefined {
    return floors[floors.indexOf(floor) + step];
  }

  function roomOnNextFloor(step: number): MapRoom | undefined {
    const next = nextFloor(step);
    if (next === undefined || !cursor) return undefined;
    if (next === map.current?.floor) return map.current;
    return nearest(map.atlas.roomsOn(next), cursor);
  }

  function turnTo(room: MapRoom | undefined): void {
    if (room) cursorId = room.id;
    showCursor();
  }

  function zoom(factor: number): void {
    camera.zoomBy(factor);
    showCursor();
  }

  const keys = new Map<string, (from: MapRoom) => void>([
    ["ArrowLeft", (from) => turnTo(nextInReading(floorRooms, from, -1))],
    ["ArrowRight", (from) => turnTo(nextInReading(floorRooms, from, 1))],
    ["ArrowUp", (from) => turnTo(nextInColumn(floorRooms, from, -1))],
    ["ArrowDown", (from) => turnTo(nextInColumn(floorRooms, from, 1))],
    ["PageUp", () => turnTo(roomOnNextFloor(1))],
    ["PageDown", () => turnTo(roomOnNextFloor(-1))],
    ["Home", () => turnTo(map.current)],
  ]);

  async function press(event: KeyboardEvent, from: MapRoom): Promise<void> {
    const act = keys.get(event.key);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act(from);
    await tick();
    sheet?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }
</script>

<div class="map">
  <div class="rem" bind:contentRect={remRect}></div>
  <Rose />
  <div class="pane" bind:contentRect={paneRect} {@attach panAndZoom(camera)}>
    <div
      class="sheet"
      class:glides={camera.glides}
      bind:this={sheet}
      style:transform="scale({camera.zoom}) translate({-camera.centre.x}rem, {-camera
        .centre.y}rem)"
    >
      <Lines
        lines={linesOf(drawn, map.atlas)}
        cells={camera.cells}
        current={currentId}
      />
      {#each drawn as room (room.id)}
        <Room
          {room}
          description={describeExits(room, map.atlas)}
          isCurrent={room.id === currentId}
          isTabStop={room.id === cursor?.id}
          onclick={() => ontravel(room.id)}
          onfocus={() => turnTo(room)}
          onkeydown={(event: KeyboardEvent) => void press(event, room)}
        />
      {/each}
    </div>
  </div>

  {#if floors.length > 1}
    <div class="tools floors">
      <Tool
        label="Floor below"
        icon={ChevronDown}
        unavailable={nextFloor(-1) === undefined}
        onclick={() => turnTo(roomOnNextFloor(-1))}
      />
      <span class:away={floor !== map.current?.floor}>{floorName()}</span>
      <Tool
        label="Floor above"
        icon={ChevronUp}
        unavailable={nextFloor(1) === undefined}
        onclick={() => turnTo(roomOnNextFloor(1))}
      />
    </div>
  {/if}

  <div class="tools view">
    <Tool label="Zoom out" icon={Minus} onclick={() => zoom(1 / zoomStep)} />
    <Tool label="Zoom in" icon={Plus} onclick={() => zoom(zoomStep)} />
    <Tool
      label="Fit the floor"
      icon={Scan}
      onclick={() => {
        camera.fit(bounds);
        showCursor();
      }}
    />
    <Tool
      label="Show where I am"
      icon={LocateFixed}
      onclick={() => turnTo(map.current)}
    />
  </div>
</div>

<style>
  .map {
    position: absolute;
    inset: 0;
    user-select: none;
  }

  .rem {
    position: absolute;
    width: 1rem;
  }

  .pane {
    position: absolute;
    inset: 0;
    /* Not `hidden`, which the browser scrolls to show what has the focus. */
    overflow: clip;
    contain: strict;
    cursor: grab;
    touch-action: none;
  }

  /* The sheet fades toward its edges, where rooms are cut off. A mask would take several layers. */
  .pane::after {
    --fade:
      var(--color-panel),
      transparent var(--space-2) calc(100% - var(--space-2)), var(--color-panel);

    position: absolute;
    inset: 0;
    background:
      linear-gradient(var(--fade)), linear-gradient(to right, var(--fade));
    content: "";
    pointer-events: none;
  }

  .pane:active {
    cursor: grabbing;
  }

  .sheet {
    position: absolute;
    top: 50%;
    left: 50%;
  }

  .glides {
    transition: transform var(--duration-slow) ease-out;
  }

  .tools {
    position: absolute;
    display: flex;
    align-items: center;
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
  }

  .floors {
    bottom: var(--space-2);
    left: var(--space-2);
  }

  .floors span {
    min-width: 6rem;
    color: var(--color-accent);
    font: 600 var(--text-tiny) var(--font-interface);
    letter-spacing: var(--tracking-caps);
    text-align: center;
    text-transform: uppercase;
  }

  .floors .away {
    color: var(--color-text-muted);
  }

  .view {
    right: var(--space-2);
    bottom: var(--space-2);
  }
</style>
