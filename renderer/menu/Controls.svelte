<script lang="ts">
  import { modifier } from "./modifier-key.ts";

  const commands: [string, string][] = [
    ["look", "See the room again"],
    ["examine lamp", "Look closely"],
    ["take, drop", "Pick up, put down"],
    ["use key on door", "Try one thing on another"],
    ["north, up", "Walk that way"],
    ["go to hall", "Return to a known room"],
    ["talk to man", "Start a conversation"],
    ["undo", "Take back a move"],
    ["help", "List the commands"],
  ];

  const keys: [string[], string][] = [
    [["Enter"], "Send, or read on"],
    [["Tab"], "Finish the word"],
    [["↑", "↓"], "Earlier commands"],
    [["PgUp", "PgDn"], "Scroll the story"],
    [["1", "2", "3"], "Then Enter: answer"],
    [[`${modifier} F`], "Search the story"],
    [[`${modifier} S`], "Save"],
    [[`${modifier} E`], "Workshop, in your own games"],
    [["Esc"], "Menu, and back"],
  ];
</script>

<div class="columns">
  <div>
    <h3 class="caption">Things to type</h3>
    <dl>
      {#each commands as [command, meaning] (command)}
        <dt class="command">{command}</dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </div>
  <div>
    <h3 class="caption">Keys</h3>
    <dl>
      {#each keys as [names, meaning] (meaning)}
        <dt>
          {#each names as name (name)}<kbd>{name}</kbd>{/each}
        </dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </div>
</div>
<h3 class="caption">With the mouse</h3>
<p>
  Click an underlined word, or anything listed under the story, to see what you
  can do with it. Walk with the compass, or click a room on the map to travel
  there. Drag the lines between the panes to resize them.
</p>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-6);

    > * {
      flex: auto;
    }
  }

  h3 {
    margin: var(--space-4) 0 var(--space-3);
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--color-line);
  }

  dl {
    display: grid;
    grid-auto-rows: minmax(1.875rem, auto);
    grid-template-columns: auto 1fr;
    column-gap: var(--space-4);
    align-items: center;
  }

  dt {
    display: flex;
    gap: var(--space-1);
  }

  .command {
    color: var(--color-accent);
    font-family: var(--font-book);
    font-style: italic;
  }

  dd,
  p {
    font-size: var(--text-small);
  }

  p {
    line-height: 1.6;
  }
</style>
