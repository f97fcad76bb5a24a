# yaml-language-server: $schema=schemas/tutorial.json
# Teaches a new player in the game itself. Delete this file to do without.

steps:
  - instruction: "Type “east” to walk towards the lit window."
    expect: go_direction
  - instruction: "Type “talk to baker”, then the number of an answer."
    expect: talk
closingTips: "Type “help” for the other commands."
