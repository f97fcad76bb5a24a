# yaml-language-server: $schema=schemas/game.json
# The only file that a game must have. Change anything in this folder and save:
# the running game takes it up. Lines that begin with # are notes to you.

# Saves belong to the id, so keep it once people are playing.
id: starter
title: "The Stopped Clock"
description: "Five rooms, one baker, and a village that will not wake."

# The id of a room in rooms.yaml.
start: square

# Put prose in double quotes. {name} is the player's name, *this* is emphasis.
playerName: "Robin"
welcome: "Nobody in Nether Tolling gets up until the clock strikes six. It has been five to six since *Tuesday*, {name}, and you have a parcel that must be signed for."
