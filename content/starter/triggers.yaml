# yaml-language-server: $schema=schemas/triggers.json
# A trigger fires by itself, once, wherever the player is.

- id: strike
  when: { flag: ticking }
  # In turns. Leave it out to fire at once.
  delay: 1
  say: "A hammer draws back. The clock strikes six, and you feel each stroke in your teeth."
  do: { setFlag: struck }
