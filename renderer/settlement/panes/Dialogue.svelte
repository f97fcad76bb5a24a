<script lang="ts">
  import type { Command, SpeechView } from "../../../engine/game/views.ts";
  import Choices from "../../story/Choices.svelte";
  import Card from "./Card.svelte";
  import Passage from "./Passage.svelte";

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
    <Passage text={speech.text} />
    <Choices {choices} {oncommand} />
  </Card>
{/key}
