<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Command } from "../../engine/game/views.ts";
  import { gameKey } from "../game/game-keys.ts";
  import Toolbar from "../game/Toolbar.svelte";
  import QuestBox from "../quests/QuestBox.svelte";
  import { watchCalmly } from "../shell/watching.svelte.ts";
  import { Commander } from "./controls/commander.svelte.ts";
  import { isTaken, useControl } from "./controls/keyboard.ts";
  import { controlAt } from "./controls/keys.ts";
  import type { Pace } from "./controls/pace.svelte.ts";
  import { Scrolling } from "./controls/scrolling.svelte.ts";
  import type { Sprites } from "./drawing/sprites.ts";
  import Alarms from "./panes/Alarms.svelte";
  import BuildMenu from "./panes/BuildMenu.svelte";
  import Dialogue from "./panes/Dialogue.svelte";
  import Epilogue from "./panes/Epilogue.svelte";
  import Feed from "./panes/Feed.svelte";
  import GhostNote from "./panes/GhostNote.svelte";
  import MapCanvas from "./panes/MapCanvas.svelte";
  import Minimap from "./panes/Minimap.svelte";
  import Outcome from "./panes/Outcome.svelte";
  import SelectionPanel from "./panes/SelectionPanel.svelte";
  import Sides from "./panes/Sides.svelte";
  import TownLayout from "./panes/TownLayout.svelte";
  import TownStatus from "./panes/TownStatus.svelte";
  import type { SettlementProps } from "./settlement-props.ts";

  interface Props extends SettlementProps {
    sprites: Sprites;
    pace: Pace;
    /** A dialog, a conversation, the outcome or the ending lies over the map. */
    covered: boolean;
    running: boolean;
    onchat: () => void;
  }

  const {
    shell,
    preferences,
    game,
    playthrough,
    hud,
    settlement,
    stay,
    sprites,
    pace,
    covered,
    running,
    onchat,
  }: Props = $props();

  const commander = untrack(
    () => new Commander(stay, playthrough, sprites, !shell.isWatching),
  );
  const { town } = commander;
  const scrolling = new Scrolling();
  let map = $state<{ focus(): void }>();
  let buildMenu = $state<{ focus(): void }>();

  const keys = $derived(preferences.current.keys);
  const isSkirmish = $derived(
    game.skirmish?.maps.some(
      ({ scenario }) => scenario === settlement.scenario,
    ),
  );
  const match = $derived(shell.match);
  const isHalted = $derived(
    hud.speech !== null || hud.outcome !== null || match.isCutShort,
  );

  export function focus(): void {
    map?.focus();
  }

  $effect(() => {
    if (covered) {
      scrolling.stop();
    }
  });

  $effect.pre(() => {
    commander.camera.isometric = preferences.current.isometric;
    town.crowd.isometric = preferences.current.isometric;
  });

  let wasHalted = false;
  $effect(() => {
    if (wasHalted && !isHalted) {
      map?.focus();
    }
    wasHalted = isHalted;
  });

  watchCalmly(
    () => [town.edition, settlement],
    () => void commander.refresh(),
  );

  onDestroy(() => scrolling.stop());

  function send(command: Command): void {
    void playthrough.send(command);
  }

  function switchView(): void {
    void preferences.change({ isometric: !preferences.current.isometric });
  }

  function openResearch(): void {
    if (settlement.technologies.length > 0) {
      shell.go("research");
    }
  }

  function goOn(): void {
    if (hud.outcome?.continues) {
      send({ type: "continue" });
    } else {
      shell.go("menu");
    }
  }

  /** What a key does to the conversation or the outcome on show, or to the chat, if anything. */
  function answerFor(event: KeyboardEvent): (() => void) | undefined {
    const number = Number(event.key);
    if (hud.choices[number - 1] !== undefined) {
      return () => send({ type: "choose", number });
    }
    if (match.isSeated && event.key === "Enter") {
      return event.shiftKey || commander.isArmed ? undefined : onchat;
    }
    return hud.outcome && event.key === "Enter" ? goOn : undefined;
  }

  function pressKey(event: KeyboardEvent): void {
    if (shell.sheet !== null || event.defaultPrevented) {
      return;
    }
    const control = isTaken(event) ? undefined : controlAt(event.code, keys);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const answer = modified || isTaken(event) ? undefined : answerFor(event);
    if (answer) {
      event.preventDefault();
      if (!event.repeat) {
        answer();
      }
    } else if (gameKey(event) === "save") {
      event.preventDefault();
      if (shell.canSave) {
        shell.go("save");
      }
    } else if (control && (!modified || "group" in control)) {
      event.preventDefault();
      if (!event.repeat && (!covered || control.name === "cancel")) {
        useControl(control, event, {
          commander,
          scrolling,
          pace,
          openBuildMenu: () => buildMenu?.focus(),
          openResearch,
          switchView,
          leave: () => shell.go("menu"),
        });
      }
    }
  }
</script>

<svelte:window
  onkeydown={pressKey}
  onkeyup={({ code }: KeyboardEvent) =>
    scrolling.release(controlAt(code, keys)?.name)}
  onblur={() => scrolling.stop()}
/>

{#snippet build()}
  <BuildMenu
    bind:this={buildMenu}
    {settlement}
    {commander}
    {sprites}
    onpick={() => map?.focus()}
  />
{/snippet}

<TownLayout build={commander.takesOrders ? build : undefined}>
  {#snippet top()}
    <h1 class="spoken">{hud.title}</h1>
    <TownStatus
      onresearch={openResearch}
      {hud}
      {settlement}
      {commander}
      {sprites}
      pace={shell.isWatching ? undefined : pace}
      {keys}
    />
    <Toolbar {shell} />
  {/snippet}

  {#snippet field()}
    <MapCanvas
      bind:this={map}
      {commander}
      {sprites}
      {scrolling}
      {running}
      edgeScrolling={preferences.current.edgeScrolling && !covered}
    />
    <Sides
      setting={town.setting}
      out={settlement.seatsOut}
      occupants={match.isSeated ? match.view?.room?.occupants : undefined}
    />
    {#if hud.ending}
      <Epilogue {shell} {game} {hud} ending={hud.ending} />
    {:else}
      {#if hud.outcome}
        <Outcome
          outcome={hud.outcome}
          title={hud.scene.place}
          {settlement}
          setting={town.setting}
          onleave={goOn}
          onrematch={isSkirmish && !shell.isFixed
            ? () => shell.go("skirmish")
            : undefined}
          onwatch={shell.isWatching || match.isLive || hud.outcome.continues
            ? undefined
            : (id: string) => shell.watchReplay(id)}
        />
      {:else if match.isCutShort}
        {#await import("../match/Parting.svelte") then { default: Parting }}
          <Parting {shell} />
        {/await}
      {:else if hud.speech}
        <Dialogue speech={hud.speech} choices={hud.choices} oncommand={send} />
      {/if}
      <Feed
        {stay}
        transcript={playthrough.transcript}
        tutorial={hud.tutorial}
        speech={hud.speech}
        paused={pace.paused && !hud.outcome && !match.isCutShort}
        {running}
        onskip={() => send({ type: "skip" })}
      />
      {#if !isHalted}<Alarms {commander} {keys} />{/if}
      {#if commander.ghost && !isHalted}
        <GhostNote ghost={commander.ghost} {commander} {keys} />
      {/if}
    {/if}
  {/snippet}

  {#snippet minimap()}
    <Minimap {commander} {keys} onswitch={switchView} />
  {/snippet}

  {#snippet selection()}
    <SelectionPanel {commander} {sprites} {keys} />
  {/snippet}

  {#snippet quests()}
    <QuestBox
      log={playthrough.quests}
      oncommand={commander.takesOrders && hud.finale === null
        ? send
        : undefined}
    />
  {/snippet}
</TownLayout>
