- id: hall
  name: "Entrance Hall"
  aliases: [lobby]
  picture: pictures/hall.svg
  description:
    - when: { flag: power_on }
      text: "The chandelier burns on nine of its forty bulbs. By their light the hall looks thoroughly lived in: a wet umbrella, a barometer, a table polished this morning. The stag over the front door wears a Corporation label. An arch leads north into the house, and a much nastier arch leads south."
    - text: "For an empty house, it smells strongly of onions. The last daylight shows a dead chandelier, a barometer, a polished table and a wet umbrella. The stag over the front door wears a Corporation label. An arch leads north into the house, and a much nastier arch leads south into the dark."
  exits:
    north: stair
    south:
      to: dungeon
      when: [{ hasItem: lamp }, { hasLight: true }]
      blocked: "It is too dark in there to go in without a light. You need a lamp, in your hand and lit."
    east: boot_room
    west: forecourt
  reactions:
    - verb: smell
      say: "Onions, beeswax and a coal fire. You try to think of a way that these could occur naturally."
    - verb: listen
      say: "A cough to the north. A whisk, further off. Overhead, someone doing long division aloud."

- id: boot_room
  name: "Boot Room"
  description: "Three generations of boots stand in order of size, like a family waiting to be photographed. Above them are pegs, coats, and a fishing rod with a wicker creel slung from it."
  exits:
    west: hall
  reactions:
    - { verb: smell, say: "Dubbin, and a dog who died before the War." }

- id: dungeon
  name: "Dungeon"
  dark: true
  darkDescription: "It is as dark as the architect could make it. Your lamp would help."
  description: "The first Thrale made his money in blotting paper and had to order his past from a catalogue. The chains are tin and the skeleton is plaster. A rack takes up one wall, facing an iron maiden. Nobody ever wired the place, in case it spoiled the effect. Steps go down, and the damp on those is real."
  exits:
    north: hall
    down:
      to: wine_cellar
      name: "steps"
      description: "Twelve of them, green at the edges. They go down."
  reactions:
    - { verb: listen, say: "A drip. It was an optional extra." }

- id: stair
  name: "Great Stair"
  aliases: [stairwell]
  description: "The staircase comes down in one long curve, with a mahogany banister that has been kept bright by something other than a duster. A grandfather clock stands at the foot. Candlelight shows to the north, and the onions are stronger to the east."
  exits:
    north: library
    south: hall
    east: dining_room
    west: drawing_room
    up:
      to: landing
      name: "staircase"
      description: "Thirty-one treads, built for making an entrance."

- id: library
  name: "Library"
  picture: pictures/library.svg
  description:
    - when: { flag: your_move_done }
      text: "The shutters are open, and a spark shows on the hill. Nobody has packed the books. By the fire are two armchairs and a candle, and a pale square where the chessboard used to be."
    - text: "Books go up to the ceiling, and not one has been packed. The shutters are nailed over. Two armchairs face each other by the fire, and between them, with a candle to itself, is a chessboard."
  exits:
    south: stair
    west: study

- id: study
  name: "Study"
  description: "An engineer’s room, where even the dust lies level. A roll-top bureau stands under a framed diagram, with a blotter on its ledge. The safe in the corner is the size of a sentry box and has a dial like a soup plate."
  exits:
    east: library

- id: drawing_room
  name: "Drawing Room"
  aliases: [parlour]
  description: "The furniture is under dust sheets, all but a grand piano and the window seat. The mirror over the mantelpiece has a chip out of it, at about the height a man might throw something."
  exits:
    east: stair

- id: dining_room
  name: "Dining Room"
  description:
    - when: { itemIs: { item: sash, state: open } }
      text: "A table for twenty is laid for one. The sash window is wide open, and a draught crosses the room like a waiter with a grievance, lifting the curtains as it goes. On the sideboard stands a silver centrepiece."
    - text: "A table for twenty is laid for one. With the sash window shut, the curtains hang straight. On the sideboard stands a silver centrepiece."
  exits:
    west: stair
    east: kitchen

- id: kitchen
  name: "Kitchen"
  description: "The one warm room in the valley. A stockpot mutters on the range, under copper pans and a string of onions. The dresser has been scrubbed white. There is a single packing case, and it has a cat in it."
  exits:
    west: dining_room
    south: pantry
    north: kitchen_garden
    up:
      to: linen_room
      name: "back stairs"
      description: "Steep, narrow and snug. No draught has ever found them."
  reactions:
    - verb: smell
      say: "You had a sandwich at noon. It seems a long time ago, and a poor sandwich."

- id: pantry
  name: "Pantry"
  aliases: [larder]
  description: "Stone shelves hold a ham, a bowl of eggs and enough jam for a siege. The week’s puddings are chalked on a slate."
  exits:
    north: kitchen
