- id: landing
  name: "Landing"
  description: "The carpet is worn in a path that goes everywhere except to the white door on the west side. A stuffed pike hangs over the stairs. Arithmetic is coming from the south."
  exits:
    down: stair
    west: { to: ida_room, door: white_door }
    south: bathroom
    east: gallery
  reactions:
    - verb: listen
      say: "“…and carry four,” says someone to the south, without hope."

- id: bathroom
  name: "Bathroom"
  description: "Figures cover the tiles from floor to ceiling, in indelible pencil. The bath has been furnished with a pillow and a drawing board. Over the basin is a medicine cabinet."
  exits:
    north: landing

- id: ida_room
  name: "Mrs Thrale’s Room"
  aliases: [bedroom]
  description: "Nothing has been touched since 1919, and the damp has had the wallpaper. The bed is stripped. A wardrobe as big as a tram stands hard against the mantelshelf, with a narrow gap behind it. The window looks straight at the hill."
  exits:
    east: { to: landing, door: white_door }
  reactions:
    - { verb: smell, say: "Mildew, and under it, cough mixture." }

- id: gallery
  name: "Long Gallery"
  description: "Eleven ancestors hang along one wall, bought as a set. Facing them, and more than a match, is a portrait of a woman in a motoring coat. Buckets stand about under the worst of the ceiling."
  exits:
    west: landing
    east: linen_room
  reactions:
    - { verb: listen, say: "The buckets are playing something slow." }

- id: linen_room
  name: "Linen Room"
  description: "The kitchen flue runs up behind the shelves, so the sheets are always warm. Bags of lavender hang among them. The back stairs go down, and a ladder goes up."
  exits:
    west: gallery
    down:
      to: kitchen
      name: "back stairs"
      description: "Steep, narrow and snug. No draught has ever found them."
    up:
      to: attic
      name: "ladder"
      description: "The rungs are sticky with jam."
  reactions:
    - verb: smell
      say: "Warm cotton, lavender, a little soot. It smells like being six and slightly ill, with no school. You stay until you have it by heart."
      do: { setFlag: smelt_linen }

- id: attic
  name: "Attic"
  description: "Under the rafters are a cabin trunk, a rocking horse and a dressmaker’s dummy. To the west is a low green door with a placard on it."
  exits:
    down:
      to: linen_room
      name: "ladder"
      description: "The rungs are sticky with jam."
    west:
      to: nursery
      when: { flag: password_given }
      blocked: "The green door is bolted on the far side. “Password,” it says, from about the height of the handle."
  reactions:
    - verb: listen
      say: "Someone behind the green door is breathing through her mouth."

- id: nursery
  name: "Nursery"
  aliases: [headquarters]
  description: "The Thrales had it papered with ducks, and then had no children. It has been taken over as a headquarters, with a blanket tent, a Morse chart and a telescope. A skylight gives on to the roof, to the west."
  exits:
    east: attic
    west:
      to: roof
      name: "skylight"
      description: "Propped open with a hockey stick. It leads west, to the roof."

- id: roof
  name: "Roof"
  aliases: [leads]
  description: "A lead walkway runs between the chimneys. You are sixty feet up, and it is odd to think of perch going by, thirty feet over your head. A jackdaw’s nest fills one gutter. The tower goes on up, behind a studded door."
  exits:
    east: nursery
    up: { to: tower, door: tower_door }

- id: tower
  name: "Tower"
  picture: pictures/tower.svg
  description: "A glass room, with a stool in it and a naval searchlight. The searchlight is bolted down, and can point at one thing only: a farmhouse high on the hill, three miles off, where a spark is winking. A logbook hangs on a nail."
  exits:
    down: { to: roof, door: tower_door }
