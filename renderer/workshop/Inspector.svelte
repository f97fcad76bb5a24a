<!-- The running game, laid open. It asks only for what is drawn. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Playthrough } from "../game/playthrough.svelte.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import { watch } from "../shell/watching.svelte.ts";
  import PlaceList from "./PlaceList.svelte";
  import type { Editor } from "./state/editor.ts";
  import State from "./state/State.svelte";
  import Tabs from "./Tabs.svelte";
  import Trace from "./Trace.svelte";
  import Findings from "./verdict/Findings.svelte";
  import { parts, type Part } from "./workshop.svelte.ts";

  interface Props {
    shell: Shell;
    playthrough: Playthrough;
    hasStory: boolean;
  }

  const { shell, playthrough, hasStory }: Props = $props();
  const { workshop } = $derived(playthrough);

  const inStory = $derived(!playthrough.hud?.settlement);
  const names = $derived(
    parts.filter(
      (part) =>
        (inStory || part !== "Rooms") && (hasStory || part !== "Verdict"),
    ),
  );
  const selected = $derived(
    names.includes(workshop.part) ? workshop.part : "State",
  );

  watch(
    () => [workshop.reload, playthrough.transcript, playthrough.answers],
    () => workshop.refresh(),
  );

  $effect(() => {
    if (!inStory) {
      const timer = setInterval(() => workshop.refresh(), 1000);
      return () => clearInterval(timer);
    }
  });

  const onedit: Editor = async (edit) => {
    await playthrough.send({ type: "edit", edit });
    // The answer sets off a refresh, once effects have run.
    await tick();
    await workshop.refreshed();
  };
</script>

<Tabs {names} {selected} onselect={(part: Part) => (workshop.part = part)}>
  {#if selected === "State"}
    <State {workshop} {onedit} />
  {:else if selected === "Rooms"}
    <PlaceList
      {workshop}
      list="rooms"
      label="Find a room"
      action="Go there"
      onpick={(value: string) => onedit({ of: "place", id: "player", value })}
    />
  {:else if selected === "Trace"}
    <Trace {workshop} {inStory} />
  {:else}
    <Findings {shell} solving={workshop.solving} />
  {/if}
</Tabs>
