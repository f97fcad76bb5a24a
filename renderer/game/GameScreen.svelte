<script lang="ts">
  import type { Intent } from "../../engine/game/views.ts";
  import CommandLine from "../command/CommandLine.svelte";
  import { assetAddress } from "../menu/asset-address.ts";
  import NounMenu from "../scene/NounMenu.svelte";
  import ScenePanel from "../scene/ScenePanel.svelte";
  import Choices from "../story/Choices.svelte";
  import { Reader } from "../story/reader.svelte.ts";
  import SearchBar from "../story/SearchBar.svelte";
  import StoryPane from "../story/StoryPane.svelte";
  import Ending from "./Ending.svelte";
  import { gameKey, type GameKey } from "./game-keys.ts";
  import GameLayout from "./GameLayout.svelte";
  import type { ScreenProps } from "./screen-props.ts";
  import SidePanes from "./SidePanes.svelte";
  import StatusBar from "./StatusBar.svelte";
  import Toolbar from "./Toolbar.svelte";
  import TutorialBar from "./TutorialBar.svelte";

  const { shell, preferences, game, playthrough, hud }: ScreenProps = $props();

  const reader = $derived(new Reader(playthrough.transcript));
  let commandLine: { focus(): void; hasFocus(): boolean; isEmpty(): boolean };
  let nounMenu: { open(noun: string, source: HTMLElement): Promise<void> };
  let searchBar = $state<{ open(): void }>();

  const picture = $derived(
    preferences.current.pictures && hud.scene.picture !== null
      ? assetAddress(game, hud.scene.picture)
      : null,
  );

  $effect(() => {
    if (hud.ending) {
      shell.noteEnding(hud.ending);
    }
  });

  function send(intent: Intent): void {
    void playthrough.send(intent);
    commandLine.focus();
  }

  function sendLine(text: string): void {
    send({ type: "line", text });
  }

  function openNoun(noun: string, source: HTMLElement): void {
    void nounMenu.open(noun, source);
  }

  function showPane(pane: HTMLElement): void {
    // A quick typist may be halfway through the next line.
    if (commandLine.isEmpty()) {
      pane.focus();
    }
  }

  const keyActions: Record<GameKey, () => void> = {
    search: () => searchBar?.open(),
    save: () => shell.go("save"),
    pageUp: () => reader.turnPage(-1),
    pageDown: () => reader.turnPage(1),
    type: () => commandLine.focus(),
    escape: () => {
      if (commandLine.hasFocus()) {
        shell.go("menu");
      } else {
        commandLine.focus();
      }
    },
  };

  function pressKey(event: KeyboardEvent): void {
    const key = shell.sheet === null ? gameKey(event) : null;
    if (key !== null) {
      keyActions[key]();
      if (key !== "type") {
        event.preventDefault();
      }
    }
  }
</script>

<svelte:window onkeydown={pressKey} />

<GameLayout {preferences}>
  {#snippet top()}
    <h1 class="spoken">{hud.title}</h1>
    <StatusBar {hud} busy={playthrough.busy} />
    <Toolbar {shell} onsearch={keyActions.search} />
  {/snippet}

  {#snippet story()}
    {#key reader}
      <SearchBar
        bind:this={searchBar}
        {reader}
        onexport={() => shell.exportTranscript()}
        onclose={keyActions.type}
      />
      <StoryPane
        {reader}
        busy={playthrough.busy}
        onnoun={openNoun}
        online={sendLine}
      >
        {#if hud.ending}
          <Ending
            {hud}
            ending={hud.ending}
            found={game.endingsFound}
            onundo={() => send({ type: "undo" })}
            onleave={shell.go}
          />
        {:else if hud.choices.length > 0}
          <Choices choices={hud.choices} oncommand={send} />
        {/if}
      </StoryPane>
    {/key}
    <NounMenu bind:this={nounMenu} oncommand={send} />
  {/snippet}

  {#snippet command()}
    {#if hud.tutorial}
      <TutorialBar
        tutorial={hud.tutorial}
        onskip={() => send({ type: "skip" })}
      />
    {/if}
    <CommandLine
      bind:this={commandLine}
      history={playthrough.history}
      {hud}
      online={sendLine}
      onblank={keyActions.pageDown}
    />
  {/snippet}

  {#snippet scene()}
    {#if !hud.ending}
      <ScenePanel
        scene={hud.scene}
        canUndo={hud.canUndo}
        oncommand={send}
        onnoun={openNoun}
      />
    {/if}
  {/snippet}

  {#snippet side()}
    <SidePanes
      {playthrough}
      {preferences}
      {picture}
      place={hud.scene.place}
      oncommand={send}
      onshow={showPane}
    />
  {/snippet}
</GameLayout>
