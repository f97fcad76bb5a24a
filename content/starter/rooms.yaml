# yaml-language-server: $schema=schemas/rooms.json
# Each "- " begins a room. The map is drawn from the exits.

- id: square
  name: "Village Square"
  description: "Every shutter is closed, and the pump has a cobweb on it. The clock tower stands to the north. To the east, one window is lit."
  # An exit leads one way, so write the way back in the other room.
  exits:
    east: bakery
    # The door is an item. The player unlocks it on the way if they have its key.
    north: { to: stairs, door: tower_door }

- id: bakery
  name: "Bakery"
  description: "Three days of loaves are stacked to the beams, with nobody awake to buy them. Steps lead down behind the counter."
  exits: { west: square, down: cellar }

- id: cellar
  name: "Flour Cellar"
  # Nothing can be seen here without a light.
  dark: true
  darkDescription: "It is as black as the inside of a loaf. The steps lead back up."
  description: "Flour lies over everything like a first snow. One sack has been sat on."
  exits: { up: bakery }
  # A thing lost in the dark could leave the game unwinnable. "questhold solve" finds such dead ends.
  reactions:
    - verb: drop
      say: "You might never find it again down here."

- id: stairs
  name: "Tower Stairs"
  description: "Sixty steps wind up round the clock’s weights, which hang as still as hams."
  exits:
    south: { to: square, door: tower_door }
    up: loft

- id: loft
  name: "Clock Loft"
  # A text can have variants. The first whose "when" holds is shown.
  description:
    - when: { flag: ticking }
      text: "Brass wheels are turning all round you. The minute hand creeps up the back of the dial."
    - text: "Brass wheels fill the loft, and not one of them moves. The dawn shows pink through the back of the dial."
  exits: { down: stairs }
