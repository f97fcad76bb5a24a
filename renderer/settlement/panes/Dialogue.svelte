<script lang="ts">
  import type { Command, SpeechView } from "../../../engine/game/views.ts";
  import Choices from "../../story/Choices.svelte";
  import Words from "../../story/Words.svelte";
  import Card from "./Card.svelte";

  interface Props {
    speech: SpeechView;
    choices: readonly string[];
    oncommand: (command: Command) => void;
  }

  const { speech, choices, oncommand }: Props = $props();
</script>

{#key JSON.stringify([speech, choices])}
  <Card label="Conversation">
    <h2 class="caption">{speech.speaker}</h2>
    {#each speech.text as { spans }, index (index)}
      <p dir="auto"><Words {spans} /></p>
    {/each}
    <Choices {choices} {oncommand} />
  </Card>
{/key}

<style>
  p {
    padding-top: 0.5em;
    font: var(--text-body) / 1.55 var(--font-story);
    white-space: pre-wrap;
  }
</style>
