# yaml-language-server: $schema=schemas/messages.json

# Any of the engine's own sentences can be replaced.
messages:
  taken: "You pick up {object}."

# More words for an action.
verbs:
  take: [take, pinch]
