<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { untrack } from "svelte";
  import type { MatchView } from "../../electron/channels.ts";
  import type { Room } from "../../engine/game/network/protocol.ts";
  import type { SkirmishOffer } from "../../engine/game/skirmish/offer.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import { watch } from "../shell/watching.svelte.ts";
  import { skirmishOf, type MapChoice } from "../skirmish/map-choice.ts";
  import MapChoices from "../skirmish/MapChoices.svelte";
  import MapPreview from "../skirmish/MapPreview.svelte";
  import { askHost } from "./ask-host.ts";
  import ChatField from "./ChatField.svelte";
  import ChatLog from "./ChatLog.svelte";
  import LobbySeats from "./LobbySeats.svelte";
  import { nameList } from "./names.ts";
  import Whereabouts from "./Whereabouts.svelte";

  interface Props {
    shell: Shell;
    view: MatchView;
    room: Room;
    offer: SkirmishOffer;
  }

  const { shell, view, room, offer }: Props = $props();
  const id = $props.id();

  const arranges = $derived(room.leader === view.seat && !room.isResumed);
  const isReady = $derived(room.occupants[view.seat]?.isReady ?? false);

  /** Every view brings a new object, but only a change or a refusal may reset the fields and the preview. */
  const edition = $derived(
    JSON.stringify([
      room.skirmish,
      view.chat.findLast(({ from }) => !from)?.number,
    ]),
  );
  let agreed = $state.raw(untrack(() => room.skirmish));
  watch(
    () => edition,
    () => (agreed = room.skirmish),
  );
  let choice: MapChoice = $derived({
    scenario: agreed.scenario,
    seed: agreed.seed ?? null,
    size: agreed.size ?? null,
  });
  const chosen = $derived(skirmishOf(offer, choice, agreed.seats));

  const waiting = $derived.by(() => {
    const present = room.occupants.filter((occupant) => occupant !== null);
    const unready = present.filter((occupant) => !occupant.isReady);
    if (view.status === "reconnecting") {
      return "Reconnecting…";
    }
    if (present.length < room.quorum) {
      return `It begins when ${room.quorum} players are here and ready.`;
    }
    if (isReady) {
      return `Waiting for ${nameList(unready.map(({ name }) => name))}.`;
    }
    return present.length === 1
      ? "Nobody else is here yet. Ready begins the match at once."
      : "It begins when everyone is ready.";
  });

  function proposeMap(): void {
    if (chosen) {
      askHost({ type: "arrange", skirmish: chosen, closed: room.closed });
    }
  }
</script>

<main aria-label="Lobby">
  <div class="lobby floating">
    <header>
      <div>
        <p class="caption">{shell.game?.title}</p>
        <h1 tabindex="-1" {@attach (title: HTMLElement) => title.focus()}>
          Lobby
        </h1>
      </div>
      {#if view.hosting}<Whereabouts hosting={view.hosting} />{/if}
    </header>
    <div class="terms">
      <fieldset aria-label="The map" disabled={!arranges}>
        <MapChoices {offer} bind:choice onsettled={proposeMap} />
      </fieldset>
      {#if !arranges}
        <p class="detail">
          {room.isResumed
            ? "A saved match keeps its map, seats and teams."
            : "The leader chooses the map and the seats."}
        </p>
      {/if}
      <LobbySeats {offer} {room} own={view.seat} {arranges} />
    </div>
    <div class="beside">
      <div class="preview"><MapPreview skirmish={chosen} /></div>
      <div class="chat">
        <ChatLog lines={view.chat} />
        <ChatField placeholder="Say something" />
      </div>
    </div>
    <footer>
      <button class="button" onclick={() => shell.askToLeave()}>Leave</button>
      <p {id} class="detail" role="status">{waiting}</p>
      <button
        class={["button", { primary: !isReady }]}
        aria-pressed={isReady}
        aria-describedby={id}
        onclick={() => askHost({ type: "ready", ready: !isReady })}
      >
        {#if isReady}<Check />{/if} Ready
      </button>
    </footer>
  </div>
</main>

<style>
  main {
    display: grid;
    height: 100%;
    padding: var(--space-4);
    overflow-y: auto;
  }

  .lobby {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-6);
    width: min(70rem, 100%);
    margin: auto;
    padding: var(--space-5) var(--space-6);
    animation: appear var(--duration-quick);
  }

  header,
  footer {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
  }

  header {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--color-line);
  }

  h1 {
    outline: 0;
    font: 500 1.625rem / 1.3 var(--font-book);
  }

  .terms,
  fieldset {
    display: grid;
    gap: var(--space-2);
    align-content: start;
  }

  .terms {
    flex: 3 1 30rem;
    gap: var(--space-3);
    min-width: 0;
  }

  .beside {
    display: flex;
    flex: 2 1 18rem;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
  }

  .preview {
    display: flex;
    width: min(18rem, 32vh);
    margin-inline: auto;
  }

  .chat {
    display: flex;
    flex: 1 0 11rem;
    flex-direction: column;
    padding: var(--space-1);
    border: 1px solid var(--color-line);
    border-radius: var(--radius-small);
    background: var(--color-page);
    contain: size;
  }

  footer p {
    flex: 1;
    text-align: end;
  }

  footer .button {
    min-width: 7rem;
  }
</style>
