# yaml-language-server: $schema=schemas/items.json
# The player can call a thing by any word of its name or aliases.

- id: parcel
  name: "parcel"
  description: "It is addressed to the sexton, and marked ALARM CLOCK, URGENT."
  # A room, a container, a person, or the player.
  location: player

- id: lantern
  name: "tin lantern"
  aliases: [lamp]
  description: "It has a little lever to turn it on."
  location: bakery
  # It gives light while it is switched on.
  switchable: true
  light: true

- id: key
  name: "iron key"
  location: cellar
  # Its own sentence in the room, until it is first moved.
  listing: "An iron key lies beside the sack, where it slid out of a pocket."

# A door has no location: it stands wherever an exit names it.
- id: tower_door
  name: "tower door"
  description: "It is oak, with a keyhole that a wren could nest in."
  openable: true
  locked: true
  key: key
  scenery: true

# Scenery can be looked at, but is not listed and cannot be taken.
- id: pump
  name: "pump"
  aliases: [cobweb]
  description: "The spider is asleep too."
  location: square
  scenery: true

- id: loaves
  name: "loaves"
  aliases: [bread, loaf]
  plural: true
  description: "The ones at the bottom are holding up the ceiling."
  location: bakery
  scenery: true

- id: sack
  name: "sack"
  aliases: [flour]
  description: "The dent in it is the shape of a sexton."
  location: cellar
  scenery: true

- id: clock
  name: "clock"
  aliases: [wheels, dial]
  description: "There is nothing wrong with it that winding would not cure."
  location: loft
  scenery: true
  # A reaction answers a verb, and a new word becomes a new verb.
  # The first reaction that matches is the one that runs.
  reactions:
    - verb: [wind, use]
      when: { flag: ticking }
      say: "It is wound as tight as it will go."
    - verb: [wind, use]
      say: "You lean on the crank until the weights are at the top. The clock clears its throat, and ticks."
      # A flag is a fact that the game remembers. Make up any name.
      do: { setFlag: ticking }
