<script lang="ts">
  import type { Command } from "../../engine/game/views.ts";
  import RoomMap from "../map/RoomMap.svelte";
  import QuestBox from "../quests/QuestBox.svelte";
  import type { Preferences } from "../settings/preferences.svelte.ts";
  import type { Playthrough } from "./playthrough.svelte.ts";
  import Splitter from "./Splitter.svelte";

  interface Props {
    playthrough: Playthrough;
    preferences: Preferences;
    /** The address of the room's picture. */
    picture: string | null;
    place: string;
    oncommand: (command: Command) => void;
    /** The player asked for a pane by name. */
    onshow: (pane: HTMLElement) => void;
  }

  const { playthrough, preferences, picture, place, oncommand, onshow }: Props =
    $props();

  function shownBy(
    event: "showMap" | "showQuests",
  ): (pane: HTMLElement) => () => void {
    return (pane) => window.questhold.on(event, () => onshow(pane));
  }
</script>

<div class="side" style:--quest-share={preferences.current.questShare}>
  <div class="above">
    {#if picture !== null}
      <img src={picture} alt={place} loading="lazy" draggable="false" />
    {/if}
    <section
      class="map"
      aria-label="Map"
      tabindex="-1"
      {@attach shownBy("showMap")}
    >
      <RoomMap
        map={playthrough.map}
        ontravel={(room: string) => oncommand({ type: "travel", room })}
      />
    </section>
  </div>
  <Splitter
    label="Height of the quest box"
    orientation="horizontal"
    share={preferences.current.questShare}
    onmove={(questShare: number) => preferences.preview({ questShare })}
    onsettle={(questShare: number) => preferences.change({ questShare })}
  />
  <section
    class="quests"
    aria-label="Quests"
    tabindex="-1"
    {@attach shownBy("showQuests")}
  >
    <QuestBox log={playthrough.quests} {oncommand} />
  </section>
</div>

<style>
  .side,
  .above {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .side {
    height: 100%;
    background: var(--color-panel);
  }

  .above,
  .map {
    flex: 1;
  }

  img {
    max-height: 40%;
    border-bottom: 1px solid var(--color-line);
    object-fit: cover;
  }

  section {
    position: relative;
    contain: strict;

    &:focus {
      outline: 2px solid var(--color-focus);
      outline-offset: -2px;
    }
  }

  .quests {
    flex: 0 0 calc(100% * var(--quest-share));

    @container screen (width < 46rem) or (height < 26rem) {
      flex-basis: 50%;
      border-top: 1px solid var(--color-line);
    }
  }
</style>
