# yaml-language-server: $schema=schemas/quests.json
# The quest box shows the player one stage at a time.

- id: wake
  title: "Wake the Village"
  autoStart: true
  stages:
    - objective: "Find the key to the tower."
      completion: { hasItem: key }
    - objective: "Wind the clock."
      completion: { flag: ticking }
    - objective: "Wait for it to strike."
      completion: { flag: struck }
