# Entrance Hall
- id: lamp
  name: "lamp"
  aliases: [oil lamp, lantern, flame, wick]
  location: hall
  listing: "An oil lamp has been left on the mat, where a visitor would find it or fall over it."
  description:
    - when: { itemIs: { item: lamp, state: switchedOn } }
      text: "It burns with a small, steady, open flame. Water would be the end of it."
    - text: "Filled and trimmed, with a flint wheel to light it. A label on the handle says: *For the next one from the Waterworks.*"
  text: "*For the next one from the Waterworks. Wipe your feet.*"
  switchable: true
  light: true
  reactions:
    # The lamp is the only light, so it never leaves the player where it is needed to get back.
    - verb: [drop, put, throw]
      when:
        any:
          - inRoom: dungeon
          - all:
              - not: { flag: power_on }
              - any:
                  - { inRoom: wine_cellar }
                  - { inRoom: engine_room }
                  - { inRoom: cistern }
      say: "Not down here in the dark. That is how the Corporation loses people."
    - verb: switchOn
      after: true
      quiet: true
      say: "You thumb the flint wheel, and the lamp lights."
    - verb: switchOff
      after: true
      quiet: true
      say: "You turn down the wick, and the lamp goes out."
    - verb: rub
      say: "Nobody appears. You are the one who does the errands."

- id: notices
  name: "bundle of notices"
  aliases: [notice, string]
  location: hall_table
  description: "Fourteen Notices to Quit, one for every quarter since 1934, unopened and tied up with string. You typed several of them yourself. They only count if you give one to each occupant in person."
  text: "*TAKE NOTICE that the land on which you are standing will shortly cease to be land.*"

- id: hall_table
  name: "polished table"
  location: hall
  scenery: true
  supporter: true
  description: "You can see your face in it, looking official."

- id: chandelier
  name: "chandelier"
  aliases: [bulbs, bulb, daylight]
  location: hall
  scenery: true
  description:
    - when: { flag: power_on }
      text: "Nine bulbs out of forty. The by-law does not say how much electricity."
    - text: "Electric, and the first in the county. A cloth-covered wire runs from it through the south arch."

- id: barometer
  name: "barometer"
  location: hall
  scenery: true
  description: "Someone has added a division beyond VERY WET, and screwed the needle to it."
  reactions:
    verb: [knock, touch]
    say: "You tap it. It stands by its opinion."

- id: umbrella
  name: "wet umbrella"
  location: hall
  scenery: true
  description: "Dripping. You consider whether an umbrella can be an occupant."

- id: stag
  name: "stag"
  aliases: [antlers, corporation label]
  location: hall
  scenery: true
  description: "The label says LOT 1, in Mr Loame’s writing. There does not seem to be a Lot 2."
  text: "LOT 1."

- id: front_door
  name: "front door"
  aliases: [doorstep, step, mat]
  location: [hall, forecourt]
  scenery: true
  description: "It has swollen open and stayed so. The mat on the doorstep says WELCOME, and has been turned to face the house."
  reactions:
    - verb: [open, close]
      say: "It has not moved since the wet summer of 1931."
    - { verb: knock, say: "“We’re out,” calls a woman’s voice." }

- id: walls
  name: "walls"
  aliases: [wall, floor, ceiling]
  plural: true
  location:
    [
      hall,
      boot_room,
      dungeon,
      stair,
      library,
      study,
      drawing_room,
      dining_room,
      kitchen,
      pantry,
      landing,
      bathroom,
      ida_room,
      gallery,
      linen_room,
      attic,
      nursery,
      wine_cellar,
      engine_room,
      cistern,
    ]
  scenery: true
  description: "Soundly built, and wet to the touch. In some ways the reservoir will be a formality."

- id: arches
  name: "arch"
  aliases: [arches, wire]
  location: hall
  scenery: true
  description: "The north arch has acanthus leaves. The south one has teeth, and an electric wire tacked along them, heading for the cellars."

# Boot Room
- id: boots
  name: "boots"
  aliases: [boot]
  plural: true
  location: boot_room
  scenery: true
  description: "One small pair is missing from the row. The gap has been dusted."
  reactions:
    - { verb: search, say: "A conker, and a spider who was there first." }
    - { verb: wear, say: "They would not be deep enough." }

- id: coats
  name: "coats"
  aliases: [coat, pegs, peg]
  plural: true
  location: boot_room
  scenery: true
  description: "Tweeds so stiff that the pegs are a courtesy."
  reactions:
    verb: search
    say: "Every pocket has a bit of fuse wire in it, too short to use."

- id: rod
  name: "fishing rod"
  location: boot_room
  scenery: true
  description: "Split cane. The fishing is about to improve beyond all recognition."

- id: creel
  name: "wicker creel"
  aliases: [basket]
  location: boot_room
  scenery: true
  container: true
  openable: true
  description: "A fisherman’s basket, with a lid."

- id: souwester
  name: "sou’wester"
  aliases: [hat, souwester]
  location: boot_room
  wearable: true
  listing: "A yellow sou’wester has the end peg to itself."
  description: "Yellow oilskin. It keeps off everything that comes from above, and nothing that comes from in front."
  reactions:
    verb: wear
    after: true
    say: "You look like bad news about a trawler."

# Dungeon
- id: chains
  name: "tin chains"
  aliases: [chain]
  plural: true
  location: dungeon
  scenery: true
  description: "Sold by the yard."
  reactions: { verb: pull, say: "They tinkle." }

- id: skeleton
  name: "plaster skeleton"
  aliases: [bones, skull]
  location: dungeon
  scenery: true
  description: "“The Forgotten Prisoner”, No. 114, thirty shillings. He has two left feet."
  reactions:
    verb: give
    with: notices
    say: "He has a good claim to be a sitting tenant, but you let it go."

- id: dungeon_damp
  name: "damp"
  article: ""
  location: dungeon
  scenery: true
  description: "The only thing in here that has been in the family for generations."

- id: rack
  name: "rack"
  location: dungeon
  scenery: true
  supporter: true
  description: "It has only ever been used on trousers."
  reactions:
    verb: [enter, use]
    say: "You are tall enough for your grade."

- id: crank
  name: "iron crank"
  aliases: [handle]
  location: rack
  description: "The one honest piece of iron in the room, borrowed to dress the rack. It has a square socket, and is stamped WEIR: DO NOT REMOVE."
  text: "WEIR: DO NOT REMOVE."
  reactions:
    - verb: [turn, use]
      when: { inRoom: weir }
      say: "It turns very freely, not being on anything. Use it on the sluice."

- id: maiden
  name: "iron maiden"
  aliases: [spikes]
  location: dungeon
  scenery: true
  container: true
  openable: true
  description: "She opens down the front, and has a patient expression. The spikes are rubber."
  reactions: { verb: enter, say: "You have only just been introduced." }

# Great Stair
- id: banister
  name: "mahogany banister"
  aliases: [bannister, rail, handrail]
  location: [stair, landing]
  scenery: true
  description: "Forty feet without a knob or a join. Whoever built it knew what it was for."
  reactions:
    - verb: [slide down, slide, use, enter, climb]
      when: { inRoom: landing }
      say: "You look both ways, and put a leg over. There is a slow part, a part where the pictures blur, and a short part with no banister. You land on your feet, an officer of the Corporation."
      do:
        - setFlag: rode_banister
        - if:
            when: { flag: dot_follows }
            then:
              - say: "Dot arrives a second later, side-saddle."
              - moveNpc: { npc: dot, to: stair }
        - movePlayer: stair
    - verb: [slide down, slide, use, enter, climb]
      say: "It only works from the top."

- id: clock
  name: "grandfather clock"
  location: stair
  scenery: true
  description: "An eight-day clock. It was wound this morning."
  reactions:
    - { verb: listen, say: "It is in no hurry." }
    - { verb: open, say: "Weights, a pendulum, and no secrets." }

- id: onion_smell
  name: "smell of onions"
  location: [hall, stair]
  scenery: true
  description: "It leads through the dining room, east of the stair, as plainly as a carpet."

- id: candlelight
  name: "candlelight"
  location: stair
  scenery: true
  description: "It comes from the library, to the north."

# Library
- id: books
  name: "books"
  aliases: [book, shelves]
  plural: true
  location: library
  scenery: true
  description: "Electricity on the left, chess on the right. The chess has been winning for years."
  text: "*Endgames for the Defence*, volume six. Every margin says “No.”"

- id: shutters
  name: "shutters"
  aliases: [shutter, window, nails, spark, hill]
  plural: true
  location: library
  scenery: true
  description:
    - when: { flag: your_move_done }
      text: "He drew the nails himself. The spark on the hill is burning steadily now, like a lamp left in a porch."
    - { text: "Nailed up from the inside. They would look towards the hill." }
  reactions:
    verb: [open, pull]
    when: { not: { flag: your_move_done } }
    say: "“Leave those,” says the Old Man. It is the first thing he has said quickly."

- id: armchair
  name: "armchair"
  aliases: [armchairs, chair, chairs]
  location: library
  scenery: true
  supporter: true
  enterable: true
  description: "His has taken his shape. The one on White’s side is as good as new."
  reactions:
    verb: enter
    after: true
    say: "The Old Man looks up with an expression that is not meant for you, and puts it away again."

- id: fire
  name: "fire"
  aliases: [fireplace, grate]
  location: library
  scenery: true
  description: "He is burning the Corporation’s explanatory booklets. They last well."

- id: candle
  name: "candle"
  location: library
  scenery: true
  description: "It is there for the chessmen to see by."
  reactions:
    verb: take
    say: "“The position needs it,” says the Old Man."

- id: chessboard
  name: "chessboard"
  aliases: [board, chess, game, position, pieces, chessmen, pawn, queen, square]
  location: library
  scenery: true
  description:
    - when: { flag: your_move_done }
      text: "It is under his arm, with the men rattling inside."
    - when: { flag: resigned }
      text: "There is no black king on it. It looks like a room after a party."
    - when: { flag: rook_returned }
      text: "Black has his rook back, and it has not helped. There is dust on every piece."
    - text: "A game far gone, with dust on every piece. He is Black, and it is his move. One of his rooks is white, made of porcelain, and marked 30 AMPS: it is a fuse."
  reactions:
    - verb: [use, put]
      with: rook
      say: "A hand closes on your wrist. “Give it to *me*,” says the Old Man. “If you put it there, it’s a move.”"
    - verb: [play, move, push, touch, use, take]
      say: "“Touch a piece and you have to move it,” says the Old Man. “Why do you suppose they aren’t dusted?”"

- id: fuse
  name: "porcelain fuse"
  location: library
  listing: "A porcelain fuse stands on the board among the black pieces, doing its best."
  description: "Thirty amps, and perfectly sound. This fuse did not blow. It was pulled."
  reactions:
    - verb: take
      when: { not: { flag: rook_returned } }
      say: "“That is my rook,” says the Old Man. “Bring me the real one and you may have it. It left my hand in the drawing room, in 1926. I remember a chord.”"

# Study
- id: bureau
  name: "roll-top bureau"
  aliases: [desk, ledge, bills]
  location: study
  scenery: true
  container: true
  openable: true
  description: "Where the rates and taxes go to be ignored. The lid rolls up."

- id: diagram
  name: "framed diagram"
  aliases: [frame, wiring]
  location: study
  scenery: true
  description: &diagram "*The Sallow Installation.* River to sluice, sluice to turbine, turbine to generator, generator to fuse, fuse to house. One thick wire goes on up the tower, added later in a different ink."
  text: *diagram

- id: blotter
  name: "blotter"
  aliases: [blotting paper, memorandum]
  location: study
  scenery: true
  description: &blotter "Thrale’s Superfine. On one corner he has written: *Safe: the year she threw the switch. If you have forgotten that, it is on the generator, and you should be ashamed.*"
  text: *blotter

- id: study_dust
  name: "dust"
  location: study
  scenery: true
  description: "There is a track through it, from the door to the safe and back."

- id: safe
  name: "safe"
  aliases: [dial, combination]
  location: study
  scenery: true
  container: true
  openable: true
  locked: true
  description:
    - when: { itemIs: { item: safe, state: locked } }
      text: "Fireproof, thiefproof and, the maker’s badge admits, not waterproof. The dial can be set to a number of four figures."
    - { text: "A ton and a half of steel, to keep one secret in." }
  reactions:
    - verb: [set, type, say]
      words: ["1899"]
      when: { itemIs: { item: safe, state: locked } }
      say: "One, eight, nine, nine. The door swings out on well-used hinges. There is nothing inside but a notebook."
      do: &open_safe
        - setItem: { item: safe, state: locked, value: false }
        - setItem: { item: safe, state: open, value: true }
    - verb: [open, unlock, use, turn]
      when:
        - { itemIs: { item: safe, state: locked } }
        - { flag: knows_year }
      say: "You try the year from the generator’s plate: 1899. The door swings out on well-used hinges. There is nothing inside but a notebook."
      do: *open_safe
    - verb: [set, type]
      when: { itemIs: { item: safe, state: locked } }
      say: "The dial ticks round, and the safe thinks nothing of it."
    - verb: [open, unlock, use, turn]
      when: { itemIs: { item: safe, state: locked } }
      say: "It wants a number of four figures. A man with a safe like this generally writes it down close by."

- id: notebook
  name: "notebook"
  aliases: [analysis, notes]
  location: safe
  description: "Four hundred pages of chess, in a small, level hand."
  reactions:
    - verb: [read, examine, open]
      say: "Four hundred pages on one position. He has tried every move that Black has, and each line ends the same way: *mate in two.* He had got that far by Christmas 1926. The rest is checking.\n\nThe last page has no chess on it. *So long as it is my move, she has to look this way.*"
      do: { setFlag: knows_why }

# Drawing Room
- id: furniture
  name: "furniture"
  aliases: [dust sheets]
  article: ""
  location: drawing_room
  scenery: true
  description: "Sofas, by the shape, or cattle."
  reactions: { verb: [search, pull], say: "You lift a corner. Sofas." }

- id: piano
  name: "grand piano"
  aliases: [lid, strings]
  location: drawing_room
  scenery: true
  container: true
  openable: true
  description: "A Broadwood. There is a dent in the edge of the lid, in line with the chip in the mirror."
  reactions:
    - verb: [play, use]
      when: { itemAt: { item: rook, place: piano } }
      say: "You try a scale. It goes do, re, mi, *clack*. Something is lying on the strings."
    - verb: [play, use]
      say: "You play the piece you know. From the library a voice says, “B flat.”"

- id: rook
  name: "black rook"
  aliases: [castle, chess piece]
  location: piano
  description: "Ebony, with one battlement gone and a little looking-glass in the wound. The Old Man would know it anywhere."

- id: window_seat
  name: "window seat"
  aliases: [cushion]
  location: drawing_room
  scenery: true
  supporter: true
  enterable: true
  description: "A cushion in the only corner of the house that gets the sun."
  reactions:
    verb: enter
    after: true
    say: "It is the first time you have sat down since Scarsby. You can see how a person might stay three years."

- id: novel
  name: "detective novel"
  aliases: [book]
  location: window_seat
  fixed: true
  description:
    - when: { flag: found_mark }
      text: "*Death Comes to the Pump Room.* You have lost somebody’s place."
    - text: "*Death Comes to the Pump Room.* Something silver is marking the place."
  reactions:
    - verb: [open, read, search, take]
      when: { not: { flag: found_mark } }
      say: "It falls open at chapter nineteen, and you catch the bookmark: a silver spoon with St Mark on the handle."
      do: [{ setFlag: found_mark }, { giveItem: mark }]
    - verb: [open, read, search, take]
      say: "You glance at the last page. It was the man from the Waterworks."

- id: mirror
  name: "mirror"
  aliases: [chip, mantelpiece]
  location: drawing_room
  scenery: true
  description: "Something small and hard struck it here and glanced off. You follow the angle, and find yourself looking at the piano."

# Dining Room
- id: dining_table
  name: "long table"
  aliases: [place]
  location: dining_room
  scenery: true
  supporter: true
  description: "The one place is laid every night, and every night he has a biscuit in the library."

- id: sash
  name: "sash window"
  aliases: [draught, draft]
  location: dining_room
  scenery: true
  openable: true
  open: true
  description:
    - when: { itemIs: { item: sash, state: open } }
      text: "Wide open, and letting in a draught that would flatten anything delicate."
    - { text: "Shut. The air in here is quite still." }
  reactions:
    - verb: close
      after: true
      quiet: true
      say: "The sash comes down with a thud, and the curtains give up."

- id: curtains
  name: "curtains"
  aliases: [curtain]
  plural: true
  location: dining_room
  scenery: true
  description: "Plum velvet, faded to prune."

- id: centrepiece
  name: "silver centrepiece"
  aliases: [sideboard]
  location: dining_room
  scenery: true
  description: "It shows Commerce handing a sheet of blotting paper to Literature."

# Kitchen
- id: stockpot
  name: "stockpot"
  aliases: [pot, stock, soup]
  location: kitchen
  scenery: true
  description: "It has not been off the heat since the Coronation, and she means Edward’s."
  reactions:
    verb: [taste, drink, eat]
    say: "It tastes of thirty-five Christmases. “Did I say you could?” says Mrs Pell, and waits to hear if it needs salt."

- id: range
  name: "range"
  aliases: [oven, stove]
  location: kitchen
  scenery: true
  description: "Black, vast and breathing."
  reactions: { verb: open, say: "“*Not* the oven door,” says Mrs Pell." }

- id: mixing_bowl
  name: "bowl"
  aliases: [whisk]
  location: kitchen
  scenery: true
  description: "Egg whites, past hope of appeal."

- id: pans
  name: "copper pans"
  aliases: [pan]
  plural: true
  location: kitchen
  scenery: true
  description: "Twelve sizes, from an egg to a swan."

- id: onions
  name: "string of onions"
  aliases: [onion]
  location: kitchen
  scenery: true
  description: "Enough to last until February."

- id: dresser
  name: "dresser"
  aliases: [rack]
  location: kitchen
  scenery: true
  description: "It has a rack for thirteen apostle spoons, which Mrs Pell looks at about once a minute."

- id: packing_case
  name: "packing case"
  aliases: [crate]
  location: kitchen
  scenery: true
  description: "Supplied by the Corporation. It cannot be used, because of the cat."

- id: cat
  name: "cat"
  location: kitchen
  scenery: true
  description: "Asleep, and in possession."
  reactions:
    - verb: [touch, rub, wake, talk]
      say: "One ear turns towards you, hears that you are from the Corporation, and turns back."
    - { verb: take, say: "It doubles its weight." }
    - verb: give
      with: notices
      say: "You lay a notice in the case. The cat moves on to it."

# Pantry
- id: provisions
  name: "stone shelves"
  aliases: [shelf, ham, bowl, eggs, egg]
  plural: true
  location: pantry
  scenery: true
  description: "A ham and four dozen eggs. Mrs Pell can afford any number of disasters."
  reactions:
    verb: [eat, take]
    say: "“I can hear you thinking about it,” Mrs Pell calls."

- id: jam
  name: "jam"
  aliases: [jars]
  article: ""
  location: pantry
  scenery: true
  description: "Damson, labelled *Not before 1939.* One jar has a small finger’s worth gone."

- id: slate
  name: "slate"
  aliases: [puddings, menu]
  location: pantry
  scenery: true
  description: "The week’s puddings."
  reactions:
    - verb: [read, examine]
      say: "*Mon., baked apple. Tues., tapioca. Wed., jam roll. Thurs., flood.*\n\nBeside Tuesday someone short has drawn a skull."
      do: { setFlag: knows_pudding }

- id: cake
  name: "slice of seed cake"
  location: pantry
  edible: true
  listing: "A slice of seed cake has been put out, with a card: *Waterworks.*"
  description: "Cut thick. It is hard to go on thinking of these people as an obstruction."
  reactions:
    - verb: eat
      after: true
      quiet: true
      say: "It is excellent. Under Standing Order 12 it is also a bribe."
